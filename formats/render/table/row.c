/* The row functions of table.h. They run for every game of a filter, on many threads. */
#include <stdlib.h>

#include "formats/render/table/backend.h"

struct row *row_new(const struct table *table)
{
    struct row *row = calloc(1, sizeof(*row) + table->slot_count * sizeof(struct text_range));

    if (row)
        row->table = table;
    return row;
}

void row_free(struct row *row)
{
    if (!row)
        return;
    buffer_free(&row->text);
    free((void *)row->classes);
    free(row);
}

bool row_wants(const struct row *row, size_t column)
{
    return row->table->wanted[column];
}

static void close_cell(struct row *row)
{
    if (row->open)
        row->open->end = row->text.len;
    row->open = NULL;
}

struct buffer *row_cell(struct row *row, size_t column)
{
    close_cell(row);
    row->open = &row->cells[column];
    row->open->start = row->text.len;
    return &row->text;
}

void row_text(struct row *row, size_t column, struct slice text)
{
    if (row_wants(row, column))
        buffer_add(row_cell(row, column), text);
}

void row_string(struct row *row, size_t column, const char *string)
{
    if (row_wants(row, column))
        buffer_add_string(row_cell(row, column), string);
}

void row_int(struct row *row, size_t column, int64_t value)
{
    row_decimal(row, column, value, 0);
}

void row_decimal(struct row *row, size_t column, int64_t value, int decimals)
{
    if (row_wants(row, column))
        buffer_add_decimal(row_cell(row, column), value, decimals);
}

void row_message_view(struct row *row, size_t column, struct message_view message)
{
    if (row_wants(row, column))
        message_write_view(row_cell(row, column), row->table->layout.catalogue, message);
}

void row_tags(struct row *row, struct slice (*tag)(const void *record, const char *name),
              const void *record)
{
    const struct table *table = row->table;

    for (size_t i = 0; i < table->field_count; i++) {
        const struct table_field *field = &table->fields[i];

        if (field->slot >= table->layout.column_count)
            row_text(row, field->slot, tag(record, field->column.name));
    }
}

void row_style(struct row *row, enum text_style style)
{
    row->style = style;
}

void row_cell_class(struct row *row, size_t column, const char *class_name)
{
    if (!row->classes)
        row->classes = (const char **)calloc(row->table->slot_count, sizeof(*row->classes));
    if (row->classes)
        row->classes[column] = class_name;
    else
        row->text.failed = true;
}

void row_end(struct row *row, struct buffer *lines)
{
    const struct table *table = row->table;

    close_cell(row);
    table->backend->write_row(row, lines);
    lines->failed |= row->text.failed;

    buffer_clear(&row->text);
    memset(row->cells, 0, table->slot_count * sizeof(struct text_range));
    for (size_t i = 0; row->classes && i < table->slot_count; i++)
        row->classes[i] = NULL;
    row->style = TEXT_PLAIN;
}
