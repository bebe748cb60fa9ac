#include "formats/render/table/table.h"

#include <stdlib.h>

#include "formats/render/table/backend.h"
#include "lib/base/text.h"

MESSAGE(MSG_TABLE_UNKNOWN_COLUMN, "unknown column '{name}'; the columns are {columns}");
MESSAGE(MSG_TABLE_MISTYPED_COLUMN, "unknown column '{name}'; did you mean '{nearest}'?");

enum {
    MAX_QUOTED_NAME_BYTES = 60
};

void column_write_heading(const struct column *column, const struct catalogue *catalogue,
                          struct buffer *out)
{
    if (column->heading)
        message_write(out, catalogue, column->heading, column->heading_number);
    else
        buffer_add_string(out, column->name);
}

static void add_field(struct table *table, size_t slot, struct column column)
{
    struct table_field *field = &table->fields[table->field_count];

    *field = (struct table_field){.slot = slot, .column = column};
    field->heading.start = table->texts.len;
    column_write_heading(&column, table->layout.catalogue, &table->texts);
    field->heading.end = field->prefix.start = table->texts.len;
    if (table->backend->write_prefix)
        table->backend->write_prefix(table, table->field_count, &table->texts);
    field->prefix.end = table->texts.len;
    table->wanted[slot] = true;
    table->field_count++;
}

static bool refuse_field(const struct table_layout *layout, struct slice name, struct finding *why)
{
    struct nearest_word nearest = {.word = name};
    struct slice quoted = text_clip(name, MAX_QUOTED_NAME_BYTES);
    struct buffer names = {0};

    for (size_t i = 0; i < layout->column_count; i++) {
        nearest_offer(&nearest, layout->columns[i].name);
        buffer_printf(&names, "%s%s", i ? ", " : "", layout->columns[i].name);
    }
    if (nearest.name)
        finding_set(why, FINDING_USAGE, MSG_TABLE_MISTYPED_COLUMN, quoted, nearest.name);
    else
        finding_set(why, FINDING_USAGE, MSG_TABLE_UNKNOWN_COLUMN, quoted, &names);
    buffer_free(&names);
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
    struct slice rest = slice_of(table->field_names);
    struct slice name;

    for (size_t i = 0; !layout->fields && i < layout->column_count; i++)
        if (!layout->columns[i].optional)
            add_field(table, i, layout->columns[i]);
    while (slice_split(&rest, ',', &name)) {
        name = slice_trim(name);
        if (name.len == 0)
            return refuse_field(layout, name, why);
        table->field_names[slice_end(name) - table->field_names] = '\0';
        if (!add_named_field(table, layout, name.data, why))
            return false;
    }
    return true;
}

static bool prepare(struct table *table, const struct table_layout *layout, struct finding *why)
{
    size_t most = layout->column_count + slice_of(layout->fields).len + 1;

    table->backend = backend_for(layout->format);
    table->layout = *layout;
    table->layout.columns = NULL;
    table->layout.fields = NULL;
    if (!layout->catalogue)
        table->layout.catalogue = &catalogue_english;
    table->slot_count = layout->column_count;
    table->fields = calloc(most, sizeof(*table->fields));
    table->wanted = calloc(most, sizeof(*table->wanted));
    table->field_names = layout->fields ? strdup(layout->fields) : NULL;
    if (!table->fields || !table->wanted || (layout->fields && !table->field_names) ||
        !choose_fields(table, layout, why) || table->texts.failed)
        return false;
    if (table->backend->new_state)
        table->state = table->backend->new_state(table);
    return table->state || !table->backend->new_state;
}

struct table *table_new(const struct table_layout *layout, struct finding *why)
{
    struct table *table = calloc(1, sizeof(*table));

    finding_out_of_memory(why); /* unless a field is at fault */
    if (table && prepare(table, layout, why))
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
    if (table->state)
        table->backend->free_state(table->state);
    buffer_free(&table->line);
    buffer_free(&table->texts);
    free(table->field_names);
    free(table->wanted);
    free(table->fields);
    free(table);
}

static void add_header_once(struct table *table, struct buffer *out)
{
    if (!table->has_header && table->backend->write_header)
        table->backend->write_header(table, out);
    table->has_header = true;
}

void table_feed(struct table *table, struct slice lines, struct buffer *out)
{
    if (table->backend->feed) {
        table->backend->feed(table, lines, out);
    } else if (lines.len) {
        add_header_once(table, out);
        buffer_add(out, lines);
    }
}

void table_add_row(struct table *table, struct row *row, struct buffer *out)
{
    buffer_clear(&table->line);
    row_end(row, &table->line);
    if (table->line.failed)
        out->failed = true;
    else
        table_feed(table, buffer_slice(&table->line), out);
}

void table_finish(struct table *table, struct buffer *out)
{
    if (table->backend->finish)
        table->backend->finish(table, out);
    else
        add_header_once(table, out);
}
