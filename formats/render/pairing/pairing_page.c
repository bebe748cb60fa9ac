#include "formats/render/pairing/pairing_page.h"

#include "formats/render/page.h"
#include "formats/render/pairing/bracket_tree.h"
#include "lib/pairing/systems.h"

static const char css[] = {
#include "formats/render/pairing/pairing_page.css.inc"
};

/* A column of the page, and its class in the style sheet. */
struct page_column {
    enum pairing_list_column column;
    const char *class_name;
};

static const struct page_column by_board[] = {
    {LIST_BOARD, "number board"},
    {LIST_FIRST_NO, "number minor"},
    {LIST_FIRST, "name"},
    {LIST_FIRST_RATING, "number minor"},
    {LIST_FIRST_POINTS, "number score"},
    {LIST_RESULT, "centre result"},
    {LIST_SECOND_NO, "number minor"},
    {LIST_SECOND, "name"},
    {LIST_SECOND_RATING, "number minor"},
    {LIST_SECOND_POINTS, "number score"},
    {0},
};

static const struct page_column by_name[] = {
    {LIST_FIRST, "name"},
    {LIST_FIRST_NO, "number minor"},
    {LIST_FIRST_POINTS, "number score"},
    {LIST_BOARD, "number board"},
    {LIST_COLOUR, "colour"},
    {LIST_SECOND, "opponent"},
    {LIST_SECOND_NO, "number minor"},
    {0},
};

/* An empty column of results stays, to be written in. */
static bool is_shown(const struct pairing_list *list, enum pairing_list_column column,
                     struct buffer *cell)
{
    buffer_clear(cell);
    for (size_t i = 0; i < list->line_count && cell->len == 0; i++)
        pairing_list_add_cell(list, &list->lines[i], column, cell);
    return cell->len > 0 || column == LIST_RESULT;
}

static void write_table(const struct pairing_list *list, struct buffer *cell, struct buffer *out)
{
    const struct page_column *columns = list->order == LIST_BY_NAME ? by_name : by_board;
    const struct column *titles = pairing_list_layout(list->order).columns;
    bool shown[LIST_COLUMN_COUNT] = {false};

    buffer_add_string(out, "<div class=\"scroll\"><table>\n<thead><tr>");
    for (const struct page_column *c = columns; c->class_name; c++) {
        shown[c->column] = is_shown(list, c->column, cell);
        if (shown[c->column])
            page_element(out, "th", c->class_name, slice_of(titles[c->column].title));
    }
    buffer_add_string(out, "</tr></thead>\n<tbody>\n");
    for (size_t i = 0; i < list->line_count; i++) {
        buffer_add_string(out, list->lines[i].second ? "<tr>" : "<tr class=\"idle\">");
        for (const struct page_column *c = columns; c->class_name; c++) {
            buffer_clear(cell);
            pairing_list_add_cell(list, &list->lines[i], c->column, cell);
            if (shown[c->column])
                page_element(out, "td", c->class_name, buffer_slice(cell));
        }
        buffer_add_string(out, "</tr>\n");
    }
    buffer_add_string(out, "</tbody>\n</table></div>\n");
}

static void write_heading(const struct event *event, struct slice what, struct buffer *out)
{
    struct slice name = slice_of(event->info[INFO_NAME]);

    buffer_add_string(out, "<section>\n");
    if (name.len)
        page_element(out, "p", "event", name);
    page_element(out, "h1", NULL, what);
    buffer_add_char(out, '\n');
}

static void write_round(struct pairing_list *list, struct buffer *text, struct buffer *out)
{
    if (pairing_list_fill(list)) {
        buffer_clear(text);
        pairing_list_add_round(list, text);
        write_heading(list->event, buffer_slice(text), out);
        write_table(list, text, out);
        buffer_clear(text);
        pairing_list_add_summary(list, text);
        page_element(out, "p", "faint", buffer_slice(text));
        buffer_add_string(out, "\n</section>\n");
    } else {
        out->failed = true;
    }
    pairing_list_free(list);
}

void pairing_page_write(const struct event *event, int first_round, int last_round,
                        enum pairing_list_order order, struct buffer *out)
{
    struct buffer text = {0};

    buffer_add_string(&text, *event->info[INFO_NAME] ? event->info[INFO_NAME] : "Pairings");
    if (first_round == last_round)
        buffer_printf(&text, ", round %d", first_round);
    page_begin(out, buffer_slice(&text), css);
    for (int round = first_round; round <= last_round; round++)
        write_round(&(struct pairing_list){event, round, order, true}, &text, out);
    if (pairing_system_of(event)->eliminates) {
        write_heading(event, SLICE("Bracket"), out);
        bracket_tree_write_html(event, out);
        buffer_add_string(out, "</section>\n");
    }
    page_end(out, NULL);
    out->failed |= text.failed;
    buffer_free(&text);
}
