/* A table whose columns are lined up with spaces, as a terminal shows it. Private to this folder.
 */
#ifndef FORMATS_SHEET_ALIGNED_TEXT_H
#define FORMATS_SHEET_ALIGNED_TEXT_H

#include "formats/sheet/row.h"

struct aligned_columns {
    size_t starts[SHEET_MAX_COLUMNS]; /* in columns of a terminal */
    size_t count;
};

/* Finds the gaps that run from the header, with which `text` starts, to the next empty line. */
void aligned_columns_find(struct slice text, struct aligned_columns *out);

/* Adds the cells of one line to an empty row. A line that only rules the table has none. */
void aligned_split(const struct aligned_columns *columns, struct slice line, struct sheet_row *row);

#endif
