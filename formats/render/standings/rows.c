#include "formats/render/standings/rows.h"

#include <stdlib.h>

#include "formats/render/standings/cells.h"
#include "lib/base/array.h"
#include "lib/base/intern.h"

/* One table with every column that any table of the standings has. */
struct combined_table {
    struct intern names;
    struct column *columns; /* by the number of their name */
    size_t capacity;
    struct table *table;
};

static bool add_columns(struct combined_table *all, const struct standings_columns *columns)
{
    for (size_t i = 0; i < columns->count; i++) {
        const struct standings_column *column = &columns->items[i];
        size_t known = all->names.count;
        int number = intern_add(&all->names, slice_of(column->name));

        if (number == INTERN_NONE || !ARRAY_RESERVE(all->columns, all->capacity, all->names.count))
            return false;
        if (all->names.count > known)
            all->columns[number] =
                (struct column){all->names.items[number].data, column->type, .optional = true};
        all->columns[number].optional &= column->optional;
    }
    return true;
}

/* `all` starts as all zeros, and is to be freed either way. */
static bool combine(struct combined_table *all, const struct standings_report *report,
                    struct finding *why)
{
    bool added = true;

    for (size_t i = 0; i < report->standings->count && added; i++) {
        struct standings_columns columns;

        added = columns_init(&columns, report, &report->standings->tables[i], why) &&
                (add_columns(all, &columns) || finding_out_of_memory(why));
        columns_free(&columns);
    }

    struct table_layout layout = {
        .format = report->format,
        .columns = all->columns,
        .column_count = all->names.count,
        .fields = report->fields,
    };
    all->table = added ? table_new(&layout, why) : NULL;
    return all->table != NULL;
}

static void combined_table_free(struct combined_table *all)
{
    table_free(all->table);
    intern_free(&all->names);
    free(all->columns);
}

static void add_rows(const struct combined_table *all, const struct standings_columns *columns,
                     struct buffer *out)
{
    struct row *row = row_new(all->table);
    size_t *numbers = calloc(columns->count + 1, sizeof(*numbers));

    for (size_t i = 0; numbers && i < columns->count; i++)
        numbers[i] = (size_t)intern_find(&all->names, slice_of(columns->items[i].name));
    for (int position = 0; row && numbers && position < columns->table->count; position++) {
        for (size_t i = 0; i < columns->count; i++) {
            if (row_wants(row, numbers[i]))
                cells_write(columns, position, &columns->items[i], row_cell(row, numbers[i]));
        }
        table_add_row(all->table, row, out);
    }
    out->failed |= !row || !numbers;
    free(numbers);
    row_free(row);
}

bool standings_rows_write(const struct standings_report *report, struct buffer *out,
                          struct finding *why)
{
    struct combined_table all = {0};
    bool written = combine(&all, report, why);

    for (size_t i = 0; i < report->standings->count && written; i++) {
        struct standings_columns columns;

        written = columns_init(&columns, report, &report->standings->tables[i], why);
        if (written)
            add_rows(&all, &columns, out);
        columns_free(&columns);
    }
    if (written)
        table_finish(all.table, out);
    combined_table_free(&all);
    return written;
}

bool standings_rows_check(const struct standings_report *report, struct finding *why)
{
    struct standings_report as_rows = *report;
    struct combined_table all = {0};

    as_rows.format = FORMAT_TSV;

    bool is_good = combine(&all, &as_rows, why);
    combined_table_free(&all);
    return is_good;
}
