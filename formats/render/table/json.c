/* Tables as JSON lines: an object a row, whose keys are the columns' names. An empty cell is null.
 */
#include "formats/io/escape.h"
#include "formats/render/table/backend.h"

static void write_key(const struct table *table, size_t field, struct buffer *out)
{
    if (field)
        buffer_add_char(out, ',');
    escape_json(out, slice_of(table->fields[field].column.name));
    buffer_add_char(out, ':');
}

static void write_row(const struct row *row, struct buffer *lines)
{
    const struct table *table = row->table;

    buffer_add_char(lines, '{');
    for (size_t i = 0; i < table->field_count; i++) {
        struct slice cell = field_cell(row, i);

        buffer_add(lines, field_prefix(table, i));
        if (cell.len == 0)
            buffer_add(lines, SLICE("null"));
        else if (table->fields[i].column.type == COLUMN_NUMBER && escape_is_number(cell))
            buffer_add(lines, cell);
        else
            escape_json(lines, cell);
    }
    buffer_add(lines, SLICE("}\n"));
}

const struct table_backend json_backend = {
    .write_prefix = write_key,
    .write_row = write_row,
};
