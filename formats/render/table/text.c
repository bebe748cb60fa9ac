/*
 * Tables with aligned columns, and documents as paragraphs, for people at a terminal.
 *
 * A line is the mark of the row's style, and then printable cells between tabs. Lines are held
 * until the widths of the columns are known.
 */
#include <stdlib.h>

#include "formats/render/table/backend.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    GAP = 2,
    MAX_WIDTH = 100, /* a wider cell pushes its own row along, unless it is set to the right */
    MAX_RIGHT_WIDTH = 400, /* and then a wider one does, or every row would be padded to it */
    SAMPLE_ROWS = 1000,    /* that set the widths of a table that streams */
};

/* Numbers line up at the decimal point, so a cell has a width on either side of it. */
struct cell_width {
    size_t whole;
    size_t fraction;
};

struct text_column {
    struct cell_width cells; /* the widest on each side */
    size_t width;            /* with the heading */
    bool hidden;
};

struct text_table {
    bool started; /* the header is out */
    size_t held_rows;
    struct buffer held;
    struct buffer line;
    struct text_column columns[]; /* by field */
};

static void *new_state(const struct table *table)
{
    return calloc(1, sizeof(struct text_table) + table->field_count * sizeof(struct text_column));
}

static void free_state(void *state)
{
    struct text_table *text = state;

    buffer_free(&text->held);
    buffer_free(&text->line);
    free(text);
}

static struct cell_width measure_cell(const struct column *column, struct slice cell)
{
    size_t fraction = 0;

    if (column->type == COLUMN_NUMBER) {
        size_t end = cell.len;

        while (end && ascii_is_digit(cell.data[end - 1]))
            end--;
        if (end && end < cell.len && cell.data[end - 1] == '.')
            fraction = cell.len - end + 1;
        else if (slice_ends(cell, "½"))
            fraction = 1;
    }
    return (struct cell_width){text_width(cell) - fraction, fraction};
}

static void measure_line(const struct table *table, struct slice line)
{
    struct text_table *text = table->state;
    struct slice cells = slice_drop(line, 1), cell;

    for (size_t i = 0; i < table->field_count && slice_split(&cells, '\t', &cell); i++) {
        const struct column *column = &table->fields[i].column;
        struct text_column *size = &text->columns[i];
        struct cell_width width = measure_cell(column, cell);

        if (width.whole + width.fraction >
            (column->alignment == ALIGN_RIGHT ? MAX_RIGHT_WIDTH : MAX_WIDTH))
            width = (struct cell_width){1, 0};
        size->cells.whole = MAX(size->cells.whole, width.whole);
        size->cells.fraction = MAX(size->cells.fraction, width.fraction);
        size->width = MAX(size->width, size->cells.whole + size->cells.fraction);
    }
}

/* Spaces are counted in *pending and written before the next text, so no line ends in them. */
static void place_cell(const struct table *table, size_t field, struct slice cell,
                       struct cell_width width, size_t *pending)
{
    struct text_table *text = table->state;
    const struct column *column = &table->fields[field].column;
    const struct text_column *size = &text->columns[field];
    size_t spare = size->width - MIN(width.whole + width.fraction, size->width);
    size_t after = spare;

    if (size->hidden)
        return;
    if (column->type == COLUMN_NUMBER || column->alignment == ALIGN_RIGHT)
        after = MIN(spare, size->cells.fraction - MIN(width.fraction, size->cells.fraction));
    *pending += spare - after;
    if (cell.len) {
        buffer_add_repeated(&text->line, ' ', *pending);
        buffer_add(&text->line, cell);
        *pending = 0;
    }
    *pending += after + GAP;
}

static void end_line(const struct table *table, enum text_style style, struct buffer *out)
{
    struct text_table *text = table->state;

    style_add(out, table->layout.colour, style, buffer_slice(&text->line));
    buffer_add_char(out, '\n');
    buffer_clear(&text->line);
    out->failed |= text->line.failed || text->held.failed;
}

static void write_headings(const struct table *table, bool hide_empty, struct buffer *out)
{
    struct text_table *text = table->state;
    size_t pending = 0;

    for (size_t i = 0; i < table->field_count; i++) {
        struct text_column *size = &text->columns[i];
        struct slice heading = field_heading(table, i);
        size_t width = text_width(heading);
        size_t overhang = MIN(width, size->cells.fraction);

        size->hidden = hide_empty && size->width == 0;
        size->width = MAX(size->width, width);
        place_cell(table, i, heading, (struct cell_width){width - overhang, overhang}, &pending);
    }
    if (text->line.len)
        end_line(table, TEXT_STRONG, out);
}

static void write_line(const struct table *table, struct slice line, struct buffer *out)
{
    struct slice cells = slice_drop(line, 1), cell;
    size_t pending = 0;

    for (size_t i = 0; i < table->field_count && slice_split(&cells, '\t', &cell); i++)
        place_cell(table, i, cell, measure_cell(&table->fields[i].column, cell), &pending);
    end_line(table, style_from_mark(line.data[0]), out);
}

static void write_held_rows(const struct table *table, bool hide_empty, struct buffer *out)
{
    struct text_table *text = table->state;
    struct slice rest = buffer_slice(&text->held), line;

    if (table->layout.document && table->layout.document->has_captions)
        buffer_add_char(out, '\n');
    write_headings(table, hide_empty, out);
    while (slice_split(&rest, '\n', &line) && line.len)
        write_line(table, line, out);
    buffer_clear(&text->held);
    text->held_rows = 0;
    text->started = true;
}

static void feed(struct table *table, struct slice lines, struct buffer *out)
{
    struct text_table *text = table->state;
    struct slice line;

    while (slice_split(&lines, '\n', &line) && line.len) {
        measure_line(table, line);
        if (text->started) {
            write_line(table, line, out);
            continue;
        }
        buffer_add(&text->held, line);
        buffer_add_char(&text->held, '\n');
        if (++text->held_rows == SAMPLE_ROWS && table->layout.streams)
            write_held_rows(table, false, out);
    }
}

static void finish(struct table *table, struct buffer *out)
{
    struct text_table *text = table->state;

    if (!text->started)
        write_held_rows(table, table->layout.hides_empty, out);
    memset(text->columns, 0, table->field_count * sizeof(struct text_column));
    text->started = false;
}

/* An empty line stands between paragraphs. */
static void write_caption(struct document *document, enum caption_kind kind, struct slice text)
{
    static const enum text_style styles[CAPTION_SUMMARY + 1] = {
        [CAPTION_TITLE] = TEXT_STRONG,
        [CAPTION_LEGEND] = TEXT_FAINT,
        [CAPTION_HEADING] = TEXT_STRONG,
    };
    struct buffer *out = document->out;
    bool same_paragraph = kind == CAPTION_SUBTITLE || kind == CAPTION_ITEM ||
                          (kind == document->last_caption && kind != CAPTION_TITLE);

    if (out->len && !same_paragraph)
        buffer_add_char(out, '\n');
    if (kind == CAPTION_ITEM)
        buffer_add_string(out, "  ");
    style_add(out, document->colour, styles[kind], text);
    buffer_add_string(out, kind == CAPTION_HEADING ? ":\n" : "\n");
}

const struct table_backend text_backend = {
    .write_row = backend_write_held_row,
    .feed = feed,
    .finish = finish,
    .new_state = new_state,
    .free_state = free_state,
    .write_caption = write_caption,
};
