/* A row of a table, whatever kind of file it came from. */
#ifndef FORMATS_SHEET_ROW_H
#define FORMATS_SHEET_ROW_H

#include "lib/base/buffer.h"

enum {
    SHEET_MAX_COLUMNS = 256, /* further ones are not looked at */
    SHEET_MAX_ROW_BYTES = 1 << 20,
};

/* All zeros is an empty row. */
struct sheet_row {
    size_t line; /* or the row's number in a worksheet */
    size_t count;
    struct {
        size_t start, len;
        bool is_date; /* a workbook holds it as a date or a time, which is given in ISO form */
    } spans[SHEET_MAX_COLUMNS];
    struct buffer text;
};

void sheet_row_clear(struct sheet_row *cells, size_t line);

/* Makes what was added to `text` since `start` the cell of `column`; those skipped are empty. */
void sheet_row_set(struct sheet_row *cells, size_t column, size_t start, bool is_date);

/* Makes a copy of `text`, which is not in this row, the cell of `column`. */
void sheet_row_put(struct sheet_row *cells, size_t column, struct slice text, bool is_date);

void sheet_row_copy(struct sheet_row *to, const struct sheet_row *from);

/* Trimmed, and empty beyond the row's end. */
struct slice sheet_row_get(const struct sheet_row *cells, size_t column);

/* How many cells hold anything. */
size_t sheet_row_filled(const struct sheet_row *cells);

/* Whether it is only a line of dashes, as under a Markdown header. */
bool sheet_row_is_ruler(const struct sheet_row *row);

#endif
