#include "formats/pairing/wall_page.h"

#include "formats/pairing/tree.h"
#include "formats/report/page.h"

static const char css[] = {
#include "formats/pairing/wall_page.css.inc"
};

/* A column of the page, and its class in the style sheet. */
struct page_column {
    enum wall_column column;
    const char *class_name;
};

static const struct page_column by_board[] = {
    {WALL_BOARD, "number board"},
    {WALL_FIRST_NO, "number minor"},
    {WALL_FIRST, "name"},
    {WALL_FIRST_RATING, "number minor"},
    {WALL_FIRST_POINTS, "number score"},
    {WALL_RESULT, "centre result"},
    {WALL_SECOND_NO, "number minor"},
    {WALL_SECOND, "name"},
    {WALL_SECOND_RATING, "number minor"},
    {WALL_SECOND_POINTS, "number score"},
    {0},
};

static const struct page_column by_name[] = {
    {WALL_FIRST, "name"},
    {WALL_FIRST_NO, "number minor"},
    {WALL_FIRST_POINTS, "number score"},
    {WALL_BOARD, "number board"},
    {WALL_COLOUR, "colour"},
    {WALL_SECOND, "opponent"},
    {WALL_SECOND_NO, "number minor"},
    {0},
};

/* An empty column of results stays, to be written in. */
static bool is_shown(const struct wall *wall, enum wall_column column, struct buffer *cell)
{
    buffer_clear(cell);
    for (size_t i = 0; i < wall->line_count && cell->len == 0; i++)
        wall_add_cell(wall, &wall->lines[i], column, cell);
    return cell->len > 0 || column == WALL_RESULT;
}

static void write_table(const struct wall *wall, struct buffer *cell, struct buffer *out)
{
    const struct page_column *columns = wall->order == WALL_BY_NAME ? by_name : by_board;
    const struct column *titles = wall_layout(wall->order).columns;
    bool shown[WALL_COLUMN_COUNT] = {false};

    buffer_add_string(out, "<div class=\"scroll\"><table>\n<thead><tr>");
    for (const struct page_column *c = columns; c->class_name; c++) {
        shown[c->column] = is_shown(wall, c->column, cell);
        if (shown[c->column])
            page_element(out, "th", c->class_name, slice_of(titles[c->column].title));
    }
    buffer_add_string(out, "</tr></thead>\n<tbody>\n");
    for (size_t i = 0; i < wall->line_count; i++) {
        buffer_add_string(out, wall->lines[i].second ? "<tr>" : "<tr class=\"idle\">");
        for (const struct page_column *c = columns; c->class_name; c++) {
            buffer_clear(cell);
            wall_add_cell(wall, &wall->lines[i], c->column, cell);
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

static void write_round(struct wall *wall, struct buffer *text, struct buffer *out)
{
    if (wall_fill(wall)) {
        buffer_clear(text);
        wall_add_round(wall, text);
        write_heading(wall->event, buffer_slice(text), out);
        write_table(wall, text, out);
        buffer_clear(text);
        wall_add_summary(wall, text);
        page_element(out, "p", "faint", buffer_slice(text));
        buffer_add_string(out, "\n</section>\n");
    } else {
        out->failed = true;
    }
    wall_free(wall);
}

void wall_page_write(const struct event *event, int first_round, int last_round,
                     enum wall_order order, struct buffer *out)
{
    struct buffer text = {0};

    buffer_add_string(&text, *event->info[INFO_NAME] ? event->info[INFO_NAME] : "Pairings");
    if (first_round == last_round)
        buffer_printf(&text, ", round %d", first_round);
    page_begin(out, buffer_slice(&text), css);
    for (int round = first_round; round <= last_round; round++)
        write_round(&(struct wall){event, round, order, true}, &text, out);
    if (event->system == SYSTEM_KNOCKOUT) {
        write_heading(event, SLICE("Bracket"), out);
        tree_write_html(event, out);
        buffer_add_string(out, "</section>\n");
    }
    page_end(out, NULL);
    out->failed |= text.failed;
    buffer_free(&text);
}
