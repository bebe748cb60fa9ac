/* Tables as comma-separated values, under a line of the columns' names. */
#include "formats/io/escape.h"
#include "formats/render/table/backend.h"

static void add_cell(size_t field, struct slice cell, struct buffer *out)
{
    if (field)
        buffer_add_char(out, ',');
    escape_csv(out, cell);
}

static void write_header(const struct table *table, struct buffer *out)
{
    for (size_t i = 0; i < table->field_count; i++)
        add_cell(i, slice_of(table->fields[i].column.name), out);
    buffer_add_char(out, '\n');
}

static void write_row(const struct row *row, struct buffer *lines)
{
    size_t start = lines->len;

    for (size_t i = 0; i < row->table->field_count; i++)
        add_cell(i, field_cell(row, i), lines);
    if (lines->len == start)
        buffer_add_string(lines, "\"\""); /* readers skip a blank line */
    buffer_add_char(lines, '\n');
}

const struct table_backend csv_backend = {
    .write_row = write_row,
    .write_header = write_header,
};
