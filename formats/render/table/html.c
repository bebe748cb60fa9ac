/*
 * Tables as `table` elements, and documents as pages.
 *
 * A line is the row's markup. If empty columns are to be left out, the lines are held until the
 * table is finished, and marks divide them: one before each cell, and one after the last. They are
 * control characters, which escaped text never holds.
 */
#include <stdlib.h>

#include "formats/io/escape.h"
#include "formats/render/page.h"
#include "formats/render/table/backend.h"
#include "lib/base/array.h"

enum {
    MARK_EMPTY_CELL = 1,
    MARK_FILLED_CELL,
    MARK_END_OF_CELLS,
};

struct html_table {
    bool started; /* the header is out */
    struct buffer held;
    bool hidden[]; /* by field */
};

static void *new_state(const struct table *table)
{
    return calloc(1, sizeof(struct html_table) + table->field_count * sizeof(bool));
}

static void free_state(void *state)
{
    buffer_free(&((struct html_table *)state)->held);
    free(state);
}

static const char *alignment_class(const struct column *column)
{
    if (column->alignment == ALIGN_CENTRE)
        return "centre";
    return column->alignment == ALIGN_RIGHT || column->type == COLUMN_NUMBER ? "number" : NULL;
}

/* `opening` is the tag up to its class. `cell_class` may be NULL. */
static void add_start_tag(const char *opening, const struct column *column, const char *cell_class,
                          struct buffer *out)
{
    const char *const classes[] = {alignment_class(column), column->class_name, cell_class};
    bool has_class = false;

    buffer_add_string(out, opening);
    for (size_t i = 0; i < ARRAY_LEN(classes); i++) {
        if (!classes[i])
            continue;
        buffer_add_string(out, has_class ? " " : " class=\"");
        buffer_add_string(out, classes[i]);
        has_class = true;
    }
    buffer_add_string(out, has_class ? "\">" : ">");
}

static void write_cell_tag(const struct table *table, size_t field, struct buffer *out)
{
    add_start_tag("<td", &table->fields[field].column, NULL, out);
}

static void write_row(const struct row *row, struct buffer *lines)
{
    static const char *const row_tags_by_style[] = {
        [TEXT_PLAIN] = "<tr>",
        [TEXT_STRONG] = "<tr class=\"strong\">",
        [TEXT_FAINT] = "<tr class=\"idle\">",
        [TEXT_WARNING] = "<tr class=\"warning\">",
        [TEXT_ERROR] = "<tr class=\"error\">",
    };
    const struct table *table = row->table;

    buffer_add_string(lines, row_tags_by_style[row->style]);
    for (size_t i = 0; i < table->field_count; i++) {
        const struct table_field *field = &table->fields[i];
        struct slice cell = field_cell(row, i);

        if (table->layout.hides_empty)
            buffer_add_char(lines, cell.len ? MARK_FILLED_CELL : MARK_EMPTY_CELL);
        if (row->classes && row->classes[field->slot])
            add_start_tag("<td", &field->column, row->classes[field->slot], lines);
        else
            buffer_add(lines, field_prefix(table, i));
        escape_markup(lines, cell);
        buffer_add_string(lines, "</td>");
    }
    if (table->layout.hides_empty)
        buffer_add_char(lines, MARK_END_OF_CELLS);
    buffer_add_string(lines, "</tr>\n");
}

static void end_list(struct document *document)
{
    if (document->last_caption == CAPTION_ITEM)
        buffer_add_string(document->out, "</ul>\n");
    document->last_caption = CAPTION_TITLE;
}

static void start_table(const struct table *table, struct buffer *out)
{
    struct html_table *html = table->state;
    bool is_wide = table->layout.is_wide;

    if (table->layout.document)
        end_list(table->layout.document);
    buffer_add_string(out, is_wide ? "<div class=\"scroll\" tabindex=\"0\">\n"
                                   : "<div class=\"scroll\">");
    buffer_add_string(out, "<table>\n<thead><tr>");
    for (size_t i = 0; i < table->field_count; i++) {
        if (html->hidden[i])
            continue;
        add_start_tag(is_wide ? "<th scope=\"col\"" : "<th", &table->fields[i].column, NULL, out);
        escape_markup(out, field_heading(table, i));
        buffer_add_string(out, "</th>");
    }
    buffer_add_string(out, "</tr></thead>\n<tbody>\n");
    html->started = true;
}

static void feed(struct table *table, struct slice lines, struct buffer *out)
{
    struct html_table *html = table->state;

    if (table->layout.hides_empty) {
        buffer_add(&html->held, lines);
        return;
    }
    if (lines.len && !html->started)
        start_table(table, out);
    buffer_add(out, lines);
}

static bool is_mark(char c)
{
    return c >= MARK_EMPTY_CELL && c <= MARK_END_OF_CELLS;
}

static void hide_empty_columns(const struct table *table)
{
    struct html_table *html = table->state;
    size_t field = 0;

    for (size_t i = 0; i < table->field_count; i++)
        html->hidden[i] = !table->fields[i].column.is_entry;
    for (size_t i = 0; i < html->held.len; i++) {
        char c = html->held.data[i];

        if (c == MARK_FILLED_CELL && field < table->field_count)
            html->hidden[field] = false;
        if (is_mark(c))
            field = c == MARK_END_OF_CELLS ? 0 : field + 1;
    }
}

static void write_held_rows(const struct table *table, struct buffer *out)
{
    struct html_table *html = table->state;
    struct slice rest = buffer_slice(&html->held);
    size_t field = 0;

    buffer_add(out, slice_run(&rest, is_mark, false));
    while (rest.len) {
        bool is_cell = rest.data[0] != MARK_END_OF_CELLS && field < table->field_count;

        rest = slice_drop(rest, 1);

        struct slice markup = slice_run(&rest, is_mark, false);
        if (!is_cell || !html->hidden[field])
            buffer_add(out, markup);
        field = is_cell ? field + 1 : 0;
    }
    out->failed |= html->held.failed;
    buffer_clear(&html->held);
}

static void finish(struct table *table, struct buffer *out)
{
    struct html_table *html = table->state;

    if (table->layout.hides_empty)
        hide_empty_columns(table);
    if (!html->started)
        start_table(table, out);
    write_held_rows(table, out);
    buffer_add_string(out, "</tbody>\n</table>");
    buffer_add_string(out, table->layout.is_wide ? "\n</div>\n" : "</div>\n");
    html->started = false;
}

static void begin_page(struct document *document)
{
    page_begin(document->out, document->catalogue, document->title, document->css);
}

/* The first caption heads the page. */
static void write_caption(struct document *document, enum caption_kind kind, struct slice text)
{
    static const struct {
        const char *element, *class_name;
    } markup[] = {
        [CAPTION_TITLE] = {"h2", NULL},     [CAPTION_SUBTITLE] = {"p", "subtitle"},
        [CAPTION_LEGEND] = {"p", "legend"}, [CAPTION_HEADING] = {"p", "heading"},
        [CAPTION_ITEM] = {"li", NULL},      [CAPTION_SUMMARY] = {"p", "summary"},
    };

    if (kind != CAPTION_ITEM)
        end_list(document);
    else if (document->last_caption != CAPTION_ITEM)
        buffer_add_string(document->out, "<ul>\n");
    page_element(document->out, document->has_captions ? markup[kind].element : "h1",
                 markup[kind].class_name, text);
    buffer_add_char(document->out, '\n');
}

static bool end_page(struct document *document, struct finding *why)
{
    (void)why;
    end_list(document);
    page_end(document->out, NULL);
    return true;
}

const struct table_backend html_backend = {
    .write_prefix = write_cell_tag,
    .write_row = write_row,
    .feed = feed,
    .finish = finish,
    .new_state = new_state,
    .free_state = free_state,
    .begin_document = begin_page,
    .write_caption = write_caption,
    .end_document = end_page,
};
