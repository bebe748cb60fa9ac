#include "formats/render/event/whole_table.h"

bool whole_table_write(struct document *document, const struct whole_table *whole,
                       struct finding *why)
{
    struct table_layout layout =
        document_table_layout(document, whole->columns, whole->column_count);

    layout.fields = whole->fields;
    layout.hides_empty = !whole->fields;

    struct table *table = table_new(&layout, why);
    struct row *row = table ? row_new(table) : NULL;
    for (size_t i = 0; row && i < whole->row_count; i++) {
        whole->fill(row, i, whole->context);
        table_add_row(table, row, document->out);
    }
    if (row)
        table_finish(table, document->out);

    bool ok = table && (row || finding_out_of_memory(why));
    row_free(row);
    table_free(table);
    return ok;
}
