/* The text in the cells of a table of standings. Private to this folder. */
#ifndef FORMATS_RENDER_STANDINGS_CELLS_H
#define FORMATS_RENDER_STANDINGS_CELLS_H

#include "formats/render/standings/columns.h"

/* Adds the text of one cell. `position` is an index into the table's placings. */
void cells_write(const struct standings_columns *columns, int position,
                 const struct standings_column *column, struct buffer *out);

/* Whether a crosstable shows results as 1, ½ and 0 although they are worth something else. */
bool cells_show_symbols(const struct crosstable *crosstable);

/* Adds "1, ½, 0". */
void cells_write_scoring(const struct scoring *scoring, struct buffer *out);

#endif
