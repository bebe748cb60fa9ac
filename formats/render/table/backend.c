#include "formats/render/table/backend.h"

#include <assert.h>

#include "lib/base/text.h"

static const struct table_backend *const backends[FORMAT_COUNT] = {
    [FORMAT_TEXT] = &text_backend, [FORMAT_TSV] = &tsv_backend,   [FORMAT_CSV] = &csv_backend,
    [FORMAT_JSON] = &json_backend, [FORMAT_HTML] = &html_backend, [FORMAT_XLSX] = &xlsx_backend,
};

const struct table_backend *backend_for(enum format format)
{
    assert(backends[format]);
    return backends[format];
}

void backend_write_held_row(const struct row *row, struct buffer *lines)
{
    buffer_add_char(lines, style_to_mark(row->style));
    for (size_t i = 0; i < row->table->field_count; i++) {
        if (i)
            buffer_add_char(lines, '\t');
        text_add_printable(lines, field_cell(row, i));
    }
    buffer_add_char(lines, '\n');
}
