/* Cells that span rows, in a workbook or a page: each of the rows has the value. */
#ifndef FORMATS_SHEET_MERGED_CELLS_H
#define FORMATS_SHEET_MERGED_CELLS_H

#include "formats/sheet/row.h"

/* All zeros is none. Rows count from 1. */
struct merged_cells {
    struct {
        size_t last_row;
        bool is_date;
        struct buffer text;
    } columns[SHEET_MAX_COLUMNS];
    size_t count; /* no column beyond these has any */
};

/* The cell that `row` has in `column` goes on down to `last_row`. */
void merged_cells_add(struct merged_cells *merged, const struct sheet_row *row, size_t column,
                      size_t last_row);

bool merged_cells_cover(const struct merged_cells *merged, size_t column, size_t row_number);

/* Gives a row the values from above. One that has no value of its own stays empty. */
void merged_cells_fill(const struct merged_cells *merged, struct sheet_row *row, size_t row_number);

void merged_cells_clear(struct merged_cells *merged);
void merged_cells_free(struct merged_cells *merged);

#endif
