#include "formats/sheet/row.h"

#include "lib/players/name.h"

void sheet_row_clear(struct sheet_row *cells, size_t line)
{
    cells->line = line;
    cells->count = 0;
    buffer_clear(&cells->text);
}

void sheet_row_set(struct sheet_row *cells, size_t column, size_t start, bool is_date)
{
    if (column >= SHEET_MAX_COLUMNS)
        return;
    for (; cells->count <= column; cells->count++) {
        cells->spans[cells->count].start = cells->spans[cells->count].len = 0;
        cells->spans[cells->count].is_date = false;
    }
    cells->spans[column].start = start;
    cells->spans[column].len = cells->text.len - start;
    cells->spans[column].is_date = is_date;
}

struct slice sheet_row_get(const struct sheet_row *cells, size_t column)
{
    if (column >= cells->count || cells->spans[column].len == 0)
        return (struct slice){0};
    return name_trim(
        (struct slice){cells->text.data + cells->spans[column].start, cells->spans[column].len});
}

size_t sheet_row_filled(const struct sheet_row *cells)
{
    size_t filled = 0;

    for (size_t column = 0; column < cells->count; column++)
        filled += sheet_row_get(cells, column).len != 0;
    return filled;
}
