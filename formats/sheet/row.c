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

void sheet_row_put(struct sheet_row *cells, size_t column, struct slice text, bool is_date)
{
    size_t start = cells->text.len;

    buffer_add(&cells->text, text);
    sheet_row_set(cells, column, start, is_date);
}

void sheet_row_copy(struct sheet_row *to, const struct sheet_row *from)
{
    sheet_row_clear(to, from->line);
    buffer_add(&to->text, buffer_slice(&from->text));
    to->count = to->text.failed ? 0 : from->count;
    memcpy(to->spans, from->spans, to->count * sizeof(*to->spans));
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

bool sheet_row_is_ruler(const struct sheet_row *row)
{
    struct slice text = buffer_slice(&row->text);

    for (size_t i = 0; i < text.len; i++) {
        if (!strchr("-:=+| ", text.data[i]))
            return false;
    }
    return slice_find(text, "---") || slice_find(text, "===");
}
