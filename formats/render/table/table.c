#include "formats/render/table/table.h"

#include <stdlib.h>

#include "formats/io/escape.h"
#include "formats/render/table/text.h"
#include "lib/base/text.h"

/* Where some text lies in a buffer that may move. */
struct cell_span {
    size_t start;
    size_t end;
};

/* A cell's slot is the index of its column; the slots of tags follow those of the columns. */
struct table_field {
    size_t slot;
    struct cell_span prefix; /* what stands before the cell on a line: a separator, a JSON key */
};

struct table {
    enum format format;
    size_t column_count;
    size_t slot_count;
    size_t field_count;
    struct table_field *fields;
    struct column *shown; /* one for each field */
    bool *wanted;         /* by slot */
    char *names;          /* the list of fields, cut into strings */
    struct buffer prefixes;
    struct grid *grid; /* only for text */
    bool has_header;
};

struct row {
    const struct table *table;
    struct buffer text;     /* of all cells, in the order in which they were set */
    struct cell_span *open; /* the cell that ends wherever `text` does */
    enum text_style style;
    struct cell_span cells[]; /* by slot */
};

static struct slice span_text(const struct buffer *buffer, struct cell_span span)
{
    if (span.start == span.end)
        return (struct slice){0};
    return (struct slice){buffer->data + span.start, span.end - span.start};
}

static void add_field(struct table *table, size_t slot, struct column column)
{
    struct buffer *prefixes = &table->prefixes;
    size_t start = prefixes->len;

    if (table->field_count)
        buffer_add_char(prefixes,
                        table->format == FORMAT_CSV || table->format == FORMAT_JSON ? ',' : '\t');
    if (table->format == FORMAT_JSON) {
        escape_json(prefixes, slice_of(column.name));
        buffer_add_char(prefixes, ':');
    }
    table->wanted[slot] = true;
    table->shown[table->field_count] = column;
    table->fields[table->field_count++] = (struct table_field){slot, {start, prefixes->len}};
}

static bool refuse_field(const struct table_layout *layout, struct slice name, struct finding *why)
{
    struct nearest nearest = {.word = name};

    for (size_t i = 0; i < layout->column_count; i++)
        nearest_offer(&nearest, layout->columns[i].name);
    legacy_finding_set(why, FINDING_USAGE, "unknown column '%.*s'", SLICE_ARG(text_clip(name, 60)));
    if (nearest.name) {
        legacy_finding_append(why, "; did you mean '%s'?", nearest.name);
        return false;
    }
    for (size_t i = 0; i < layout->column_count; i++)
        legacy_finding_append(why, "%s %s", i ? "," : "; the columns are", layout->columns[i].name);
    return false;
}

static bool add_named_field(struct table *table, const struct table_layout *layout,
                            const char *name, struct finding *why)
{
    for (size_t i = 0; i < layout->column_count; i++) {
        if (strcmp(name, layout->columns[i].name) == 0) {
            add_field(table, i, layout->columns[i]);
            return true;
        }
    }
    if (!layout->has_tags || name[0] < 'A' || name[0] > 'Z')
        return refuse_field(layout, slice_of(name), why);
    add_field(table, table->slot_count++, (struct column){.name = name});
    return true;
}

static bool choose_fields(struct table *table, const struct table_layout *layout,
                          struct finding *why)
{
    struct slice rest = slice_of(table->names);
    struct slice name;

    for (size_t i = 0; !layout->fields && i < layout->column_count; i++)
        if (!layout->columns[i].optional)
            add_field(table, i, layout->columns[i]);
    while (slice_split(&rest, ',', &name)) {
        name = slice_trim(name);
        if (name.len == 0)
            return refuse_field(layout, name, why);
        table->names[slice_end(name) - table->names] = '\0';
        if (!add_named_field(table, layout, name.data, why))
            return false;
    }
    return true;
}

static bool table_prepare(struct table *table, const struct table_layout *layout,
                          struct finding *why)
{
    size_t most = layout->column_count + slice_of(layout->fields).len + 1;

    table->format = layout->format;
    table->column_count = table->slot_count = layout->column_count;
    table->fields = calloc(most, sizeof(*table->fields));
    table->shown = calloc(most, sizeof(*table->shown));
    table->wanted = calloc(most, sizeof(*table->wanted));
    table->names = layout->fields ? strdup(layout->fields) : NULL;
    if (!table->fields || !table->shown || !table->wanted || (layout->fields && !table->names) ||
        !choose_fields(table, layout, why))
        return false;
    if (layout->format == FORMAT_TEXT)
        table->grid = grid_new(layout, table->shown, table->field_count);
    return !table->prefixes.failed && (table->grid || layout->format != FORMAT_TEXT);
}

struct table *table_new(const struct table_layout *layout, struct finding *why)
{
    struct table *table = calloc(1, sizeof(*table));

    finding_out_of_memory(why); /* unless a field is at fault */
    if (table && table_prepare(table, layout, why))
        return table;
    if (why)
        why->severity = SEVERITY_FATAL;
    table_free(table);
    return NULL;
}

void table_free(struct table *table)
{
    if (!table)
        return;
    grid_free(table->grid);
    buffer_free(&table->prefixes);
    free(table->names);
    free(table->wanted);
    free(table->shown);
    free(table->fields);
    free(table);
}

static void add_cell(const struct table *table, size_t field, struct slice cell, struct buffer *out)
{
    buffer_add(out, span_text(&table->prefixes, table->fields[field].prefix));
    if (table->format == FORMAT_CSV)
        escape_csv(out, cell);
    else if (table->format != FORMAT_JSON)
        text_add_printable(out, cell);
    else if (cell.len == 0)
        buffer_add(out, SLICE("null"));
    else if (table->shown[field].type == COLUMN_NUMBER && escape_is_number(cell))
        buffer_add(out, cell);
    else
        escape_json(out, cell);
}

static void add_header(struct table *table, struct buffer *out)
{
    if (table->has_header || table->format == FORMAT_JSON)
        return;
    for (size_t i = 0; i < table->field_count; i++)
        add_cell(table, i, slice_of(table->shown[i].name), out);
    buffer_add_char(out, '\n');
    table->has_header = true;
}

void table_feed(struct table *table, struct slice lines, struct buffer *out)
{
    if (table->grid) {
        grid_feed(table->grid, lines, out);
    } else if (lines.len) {
        add_header(table, out);
        buffer_add(out, lines);
    }
}

void table_finish(struct table *table, struct buffer *out)
{
    if (table->grid)
        grid_finish(table->grid, out);
    else
        add_header(table, out);
}

struct row *row_new(const struct table *table)
{
    struct row *row = calloc(1, sizeof(*row) + table->slot_count * sizeof(struct cell_span));

    if (row)
        row->table = table;
    return row;
}

void row_free(struct row *row)
{
    if (row)
        buffer_free(&row->text);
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

void row_tags(struct row *row, struct slice (*tag)(const void *record, const char *name),
              const void *record)
{
    const struct table *table = row->table;

    for (size_t i = 0; i < table->field_count; i++)
        if (table->fields[i].slot >= table->column_count)
            row_text(row, table->fields[i].slot, tag(record, table->shown[i].name));
}

void row_style(struct row *row, enum text_style style)
{
    row->style = style;
}

void row_end(struct row *row, struct buffer *lines)
{
    const struct table *table = row->table;
    size_t start = lines->len;

    close_cell(row);
    if (table->format == FORMAT_TEXT)
        buffer_add_char(lines, grid_mark(row->style));
    else if (table->format == FORMAT_JSON)
        buffer_add_char(lines, '{');
    for (size_t i = 0; i < table->field_count; i++)
        add_cell(table, i, span_text(&row->text, row->cells[table->fields[i].slot]), lines);
    if (table->format == FORMAT_JSON)
        buffer_add_char(lines, '}');
    else if (table->format == FORMAT_CSV && lines->len == start)
        buffer_add_string(lines, "\"\""); /* readers skip a blank line */
    buffer_add_char(lines, '\n');

    lines->failed |= row->text.failed;
    buffer_clear(&row->text);
    memset(row->cells, 0, table->slot_count * sizeof(struct cell_span));
    row->style = TEXT_PLAIN;
}
