/* Standings as one page, for the wall and for a phone. */
#include "formats/io/escape.h"
#include "formats/render/page.h"
#include "formats/render/standings/captions.h"
#include "lib/base/array.h"

/* In characters of the printed type. */
enum {
    UPRIGHT_WIDTH = 96,
    LANDSCAPE_WIDTH = 126,
    COLUMN_GAP = 2,
    UNBROKEN_NAME = 22, /* a longer one takes two lines */
};

static const char css[] = {
#include "formats/render/standings/standings.css.inc"
};

struct standings_page {
    struct buffer *out;
    struct buffer cell;
    bool in_list, has_title;
};

static void take_caption(void *context, enum caption_kind kind, struct slice text)
{
    static const struct {
        const char *element, *class_name;
    } looks[] = {
        [CAPTION_TITLE] = {"h2", NULL},     [CAPTION_SUBTITLE] = {"p", "subtitle"},
        [CAPTION_LEGEND] = {"p", "legend"}, [CAPTION_HEADING] = {"p", "heading"},
        [CAPTION_ITEM] = {"li", NULL},      [CAPTION_SUMMARY] = {"p", "summary"},
    };
    struct standings_page *page = context;

    if (page->in_list != (kind == CAPTION_ITEM))
        buffer_add_string(page->out, page->in_list ? "</ul>\n" : "<ul>\n");
    page->in_list = kind == CAPTION_ITEM;
    page_element(page->out, page->has_title ? looks[kind].element : "h1", looks[kind].class_name,
                 text);
    buffer_add_char(page->out, '\n');
    page->has_title = true;
}

/* A phone leaves out the details that nobody asked for by name. */
static const char *class_of(const struct standings_columns *chart,
                            const struct standings_column *column)
{
    enum standings_item item = column->item;
    bool detail =
        item == ITEM_NUMBER || (item >= ITEM_TITLE && item <= ITEM_BYES) || item == ITEM_MATCHES;

    if (item == ITEM_NAME)
        return "name";
    if (item >= ITEM_ROUND)
        return item == ITEM_ROUND ? "number game" : "centre game";
    if (item == ITEM_POINTS || item == ITEM_MATCH_POINTS || item == ITEM_GAME_POINTS)
        return "number points";
    if (detail && !chart->report->fields)
        return column->type == COLUMN_NUMBER ? "number detail" : "detail";
    return column->type == COLUMN_NUMBER ? "number" : "word";
}

static void add_row(struct standings_page *page, const struct standings_columns *chart, int row)
{
    const struct placing *everybody = chart->table->ranking->placings;

    buffer_add_string(page->out, "<tr>");
    for (const struct standings_column *c = chart->columns; c < chart->columns + chart->count;
         c++) {
        bool own =
            c->item == ITEM_OPPONENT && everybody[c->index].who == chart->table->placings[row].who;

        buffer_clear(&page->cell);
        columns_cell(chart, row, c, &page->cell);
        page_element(page->out, "td", own ? "centre game own" : class_of(chart, c),
                     buffer_slice(&page->cell));
    }
    buffer_add_string(page->out, "</tr>\n");
}

static void add_table(struct standings_page *page, const struct standings_columns *chart)
{
    struct buffer *out = page->out;

    buffer_add_string(out, "<div class=\"scroll\" tabindex=\"0\">\n<table>\n<thead><tr>");
    for (const struct standings_column *c = chart->columns; c < chart->columns + chart->count;
         c++) {
        buffer_printf(out, "<th scope=\"col\" class=\"%s\">", class_of(chart, c));
        escape_markup(out, slice_of(c->title));
        buffer_add_string(out, "</th>");
    }
    buffer_add_string(out, "</tr></thead>\n<tbody>\n");
    for (int row = 0; row < chart->table->count; row++)
        add_row(page, chart, row);
    buffer_add_string(out, "</tbody>\n</table>\n</div>\n");
}

static size_t printed_width(const struct standings_columns *chart)
{
    size_t width = 0;

    for (const struct standings_column *c = chart->columns; c < chart->columns + chart->count;
         c++) {
        size_t cells = c->item >= ITEM_ROUND ? c->width : MIN(c->width, (size_t)UNBROKEN_NAME);

        width += MAX(cells, strlen(c->title)) + COLUMN_GAP;
    }
    return width;
}

/* The page's size and type, so that the widest table fits the paper. */
static void add_style(struct buffer *style, size_t width)
{
    buffer_add_string(style, css);
    if (width > UPRIGHT_WIDTH)
        buffer_add_string(style, "@page { size: landscape; }\n");
    if (width > LANDSCAPE_WIDTH)
        buffer_printf(style, "@media print { table { zoom: %zu%%; } }\n",
                      100 * (size_t)LANDSCAPE_WIDTH / width);
}

bool write_page(const struct standings_report *report, struct buffer *out, struct finding *why)
{
    const struct standings *all = report->standings;
    struct buffer body = {0}, style = {0}, title = {0};
    struct standings_page page = {.out = &body};
    struct captions captions = {take_caption, &page};
    size_t widest = 0;
    bool written = true;

    for (size_t i = 0; i < all->count && written; i++) {
        struct standings_columns chart;

        written = columns_init(&chart, report, &all->tables[i], why);
        caption_above(chart.table, &captions);
        if (written && chart.table->count) {
            add_table(&page, &chart);
            caption_below(&chart, &captions);
        }
        widest = MAX(widest, printed_width(&chart));
        columns_free(&chart);
    }
    caption_end(report, &captions);
    caption_add_event(&title, all->tables->section);
    add_style(&style, widest);
    page_begin(out, buffer_slice(&title), buffer_string(&style));
    buffer_add(out, buffer_slice(&body));
    page_end(out, NULL);

    struct buffer *buffers[] = {&body, &style, &title, &page.cell, &captions.line};
    for (size_t i = 0; i < ARRAY_LEN(buffers); i++) {
        out->failed |= buffers[i]->failed;
        buffer_free(buffers[i]);
    }
    return written;
}
