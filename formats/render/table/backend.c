#include "formats/render/table/backend.h"

#include <assert.h>

static const struct table_backend *const backends[FORMAT_COUNT] = {
    [FORMAT_TEXT] = &text_backend, [FORMAT_TSV] = &tsv_backend,   [FORMAT_CSV] = &csv_backend,
    [FORMAT_JSON] = &json_backend, [FORMAT_HTML] = &html_backend, [FORMAT_XLSX] = &xlsx_backend,
};

const struct table_backend *backend_for(enum format format)
{
    assert(backends[format]);
    return backends[format];
}
