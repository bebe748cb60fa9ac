#include "formats/render/table/text.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    GAP = 2,
    MAX_WIDTH = 100,    /* a wider cell pushes its own row along, and no other */
    SAMPLE_ROWS = 1000, /* that set the widths of a table that streams */
};

/* Numbers line up at the decimal point, so a column has a width on either side of it. */
struct cell_extent {
    size_t whole;
    size_t fraction;
};

struct text_column {
    struct cell_extent cells;
    size_t width; /* with the title */
    bool hidden;
};

struct grid {
    const struct column *columns;
    size_t count;
    bool colour;
    bool hides_empty;
    bool streams;
    bool started; /* the header is out */
    size_t held_rows;
    struct buffer held;
    struct buffer line;
    struct text_column sizes[];
};

struct grid *grid_new(const struct table_layout *layout, const struct column *columns, size_t count)
{
    struct grid *grid = calloc(1, sizeof(*grid) + count * sizeof(struct text_column));

    if (!grid)
        return NULL;
    grid->columns = columns;
    grid->count = count;
    grid->colour = layout->colour;
    grid->hides_empty = layout->hides_empty;
    grid->streams = layout->streams;
    return grid;
}

void grid_free(struct grid *grid)
{
    if (!grid)
        return;
    buffer_free(&grid->held);
    buffer_free(&grid->line);
    free(grid);
}

static struct slice title_of(const struct column *column)
{
    return slice_of(column->title ? column->title : column->name);
}

static struct cell_extent extent_of(const struct column *column, struct slice cell)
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
    return (struct cell_extent){text_width(cell) - fraction, fraction};
}

static void measure_line(struct grid *grid, struct slice line)
{
    struct slice cells = slice_drop(line, 1);
    struct slice cell;

    for (size_t i = 0; i < grid->count && slice_split(&cells, '\t', &cell); i++) {
        struct text_column *column_size = &grid->sizes[i];
        struct cell_extent extent = extent_of(&grid->columns[i], cell);

        if (extent.whole + extent.fraction > MAX_WIDTH)
            extent = (struct cell_extent){1, 0};
        column_size->cells.whole = MAX(column_size->cells.whole, extent.whole);
        column_size->cells.fraction = MAX(column_size->cells.fraction, extent.fraction);
        column_size->width =
            MAX(column_size->width, column_size->cells.whole + column_size->cells.fraction);
    }
}

/* Spaces are owed rather than written, so that a line never ends in them. */
static void place_cell(struct grid *grid, size_t index, struct slice cell,
                       struct cell_extent extent, size_t *owed)
{
    const struct text_column *column_size = &grid->sizes[index];
    size_t width = extent.whole + extent.fraction;
    size_t spare = column_size->width - MIN(width, column_size->width);
    size_t after = spare;

    if (column_size->hidden)
        return;
    if (grid->columns[index].type == COLUMN_NUMBER)
        after = MIN(spare, column_size->cells.fraction -
                               MIN(extent.fraction, column_size->cells.fraction));
    *owed += spare - after;
    if (cell.len) {
        buffer_add_repeated(&grid->line, ' ', *owed);
        buffer_add(&grid->line, cell);
        *owed = 0;
    }
    *owed += after + GAP;
}

static void end_line(struct grid *grid, enum text_style style, struct buffer *out)
{
    style_add(out, grid->colour, style, buffer_slice(&grid->line));
    buffer_add_char(out, '\n');
    buffer_clear(&grid->line);
    out->failed |= grid->line.failed || grid->held.failed;
}

static void write_header(struct grid *grid, bool hide_empty, struct buffer *out)
{
    size_t owed = 0;

    for (size_t i = 0; i < grid->count; i++) {
        struct text_column *column_size = &grid->sizes[i];
        struct slice title = title_of(&grid->columns[i]);
        size_t width = text_width(title);
        size_t overhang = MIN(width, column_size->cells.fraction);

        column_size->hidden = hide_empty && column_size->width == 0;
        column_size->width = MAX(column_size->width, width);
        place_cell(grid, i, title, (struct cell_extent){width - overhang, overhang}, &owed);
    }
    if (grid->line.len)
        end_line(grid, TEXT_STRONG, out);
}

static void write_line(struct grid *grid, struct slice line, struct buffer *out)
{
    struct slice cells = slice_drop(line, 1);
    struct slice cell;
    size_t owed = 0;

    for (size_t i = 0; i < grid->count && slice_split(&cells, '\t', &cell); i++)
        place_cell(grid, i, cell, extent_of(&grid->columns[i], cell), &owed);
    end_line(grid, (enum text_style)(line.data[0] - grid_mark(TEXT_PLAIN)), out);
}

static void start(struct grid *grid, bool hide_empty, struct buffer *out)
{
    struct slice rest = buffer_slice(&grid->held);
    struct slice line;

    write_header(grid, hide_empty, out);
    while (slice_split(&rest, '\n', &line) && line.len)
        write_line(grid, line, out);
    buffer_clear(&grid->held);
    grid->held_rows = 0;
    grid->started = true;
}

void grid_feed(struct grid *grid, struct slice lines, struct buffer *out)
{
    struct slice line;

    while (slice_split(&lines, '\n', &line) && line.len) {
        measure_line(grid, line);
        if (grid->started) {
            write_line(grid, line, out);
            continue;
        }
        buffer_add(&grid->held, line);
        buffer_add_char(&grid->held, '\n');
        if (++grid->held_rows == SAMPLE_ROWS && grid->streams)
            start(grid, false, out);
    }
}

void grid_finish(struct grid *grid, struct buffer *out)
{
    if (!grid->started)
        start(grid, grid->hides_empty, out);
    memset(grid->sizes, 0, grid->count * sizeof(struct text_column));
    grid->started = false;
}
