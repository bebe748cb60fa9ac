/* Aligns the rows of a text table. Private to this folder. */
#ifndef FORMATS_RENDER_TABLE_TEXT_H
#define FORMATS_RENDER_TABLE_TEXT_H

#include "formats/render/table/table.h"

struct grid;

/* Borrows `columns`, which are those shown, in order. NULL when out of memory. */
struct grid *grid_new(const struct table_layout *layout, const struct column *columns,
                      size_t count);
void grid_free(struct grid *grid);

/* A line is this mark, then printable cells between tabs, then a line end. */
static inline char grid_mark(enum text_style style)
{
    return (char)('0' + style);
}

/* As table_feed() and table_finish(). */
void grid_feed(struct grid *grid, struct slice lines, struct buffer *out);
void grid_finish(struct grid *grid, struct buffer *out);

#endif
