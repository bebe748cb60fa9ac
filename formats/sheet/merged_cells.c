#include "formats/sheet/merged_cells.h"

#include "lib/base/array.h"

void merged_cells_add(struct merged_cells *merged, const struct sheet_row *row, size_t column,
                      size_t last_row)
{
    if (column >= SHEET_MAX_COLUMNS)
        return;
    merged->count = MAX(merged->count, column + 1);
    merged->columns[column].last_row = last_row;
    merged->columns[column].is_date = column < row->count && row->spans[column].is_date;
    buffer_clear(&merged->columns[column].text);
    buffer_add(&merged->columns[column].text, sheet_row_get(row, column));
}

bool merged_cells_cover(const struct merged_cells *merged, size_t column, size_t row_number)
{
    return column < merged->count && merged->columns[column].last_row >= row_number;
}

void merged_cells_fill(const struct merged_cells *merged, struct sheet_row *row, size_t row_number)
{
    if (merged->count == 0 || sheet_row_filled(row) == 0)
        return;
    for (size_t column = 0; column < merged->count; column++) {
        size_t start = row->text.len;

        if (!merged_cells_cover(merged, column, row_number) || sheet_row_get(row, column).len)
            continue;
        buffer_add(&row->text, buffer_slice(&merged->columns[column].text));
        row->text.failed |= merged->columns[column].text.failed;
        sheet_row_set(row, column, start, merged->columns[column].is_date);
    }
}

void merged_cells_clear(struct merged_cells *merged)
{
    while (merged->count)
        merged->columns[--merged->count].last_row = 0;
}

void merged_cells_free(struct merged_cells *merged)
{
    for (size_t column = 0; column < SHEET_MAX_COLUMNS; column++)
        buffer_free(&merged->columns[column].text);
}
