/* The rows of all tables under one header, and the choice of the other forms. */
#include <stdlib.h>

#include "formats/render/standings/columns.h"
#include "lib/base/array.h"
#include "lib/base/intern.h"

/* Every column that any of the tables has. */
struct union_of_columns {
    struct intern names;
    struct column *columns;
    size_t capacity;
};

static bool unite(struct union_of_columns *u, const struct standings_columns *chart)
{
    for (const struct standings_column *c = chart->columns; c < chart->columns + chart->count;
         c++) {
        size_t known = u->names.count;
        int number = intern_add(&u->names, slice_of(c->name));

        if (number == INTERN_NONE || !ARRAY_RESERVE(u->columns, u->capacity, u->names.count))
            return false;
        if (u->names.count > known)
            u->columns[number] = (struct column){u->names.items[number].data, c->type, true};
        u->columns[number].optional &= c->optional;
    }
    return true;
}

static struct table *table_of_all(const struct standings_report *report, struct union_of_columns *u,
                                  struct finding *why)
{
    const struct standings *all = report->standings;
    bool united = true;

    for (size_t i = 0; i < all->count && united; i++) {
        struct standings_columns chart;

        united = columns_init(&chart, report, &all->tables[i], why) &&
                 (unite(u, &chart) || finding_out_of_memory(why));
        columns_free(&chart);
    }

    struct table_layout layout = {
        .format = report->format,
        .columns = u->columns,
        .column_count = u->names.count,
        .fields = report->fields,
    };
    return united ? table_new(&layout, why) : NULL;
}

static bool add_rows(const struct standings_columns *chart, const struct union_of_columns *u,
                     struct table *table, struct buffer *out)
{
    struct row *row = row_new(table);
    size_t *places = calloc(chart->count + 1, sizeof(*places));
    struct buffer line = {0};

    for (size_t i = 0; places && i < chart->count; i++)
        places[i] = (size_t)intern_find(&u->names, slice_of(chart->columns[i].name));
    for (int at = 0; row && places && at < chart->table->count; at++) {
        for (size_t i = 0; i < chart->count; i++) {
            if (row_wants(row, places[i]))
                columns_cell(chart, at, &chart->columns[i], row_cell(row, places[i]));
        }
        buffer_clear(&line);
        row_end(row, &line);
        table_feed(table, buffer_slice(&line), out);
    }

    bool added = row && places && !line.failed;
    buffer_free(&line);
    free(places);
    row_free(row);
    return added;
}

static bool write_rows(const struct standings_report *report, const struct union_of_columns *u,
                       struct table *table, struct buffer *out, struct finding *why)
{
    bool written = true;

    for (size_t i = 0; i < report->standings->count && written; i++) {
        struct standings_columns chart;

        written = columns_init(&chart, report, &report->standings->tables[i], why);
        out->failed |= written && !add_rows(&chart, u, table, out);
        columns_free(&chart);
    }
    table_finish(table, out);
    return written;
}

bool standings_write(const struct standings_report *report, struct buffer *out, struct finding *why)
{
    struct standings_report as_rows = *report;
    struct union_of_columns u = {0};

    /* Making this table checks the fields, for any format. */
    as_rows.format = columns_is_for_people(report) ? FORMAT_TSV : report->format;

    struct table *table = table_of_all(&as_rows, &u, why);
    bool written = table != NULL;
    if (written && report->format == FORMAT_TEXT)
        written = write_text(report, out, why);
    else if (written && report->format == FORMAT_HTML)
        written = write_page(report, out, why);
    else if (written && report->format == FORMAT_XLSX)
        written = write_workbook(report, out, why);
    else if (written)
        written = write_rows(report, &u, table, out, why);
    table_free(table);
    intern_free(&u.names);
    free(u.columns);
    return written;
}
