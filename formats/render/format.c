#include "formats/render/format.h"

#include "lib/base/array.h"

static const char *const names[FORMAT_COUNT] = {
    [FORMAT_TEXT] = "text", [FORMAT_RECORDS] = "records", [FORMAT_TSV] = "tsv",
    [FORMAT_CSV] = "csv",   [FORMAT_JSON] = "json",       [FORMAT_HTML] = "html",
    [FORMAT_SVG] = "svg",   [FORMAT_TRF] = "trf",         [FORMAT_XLSX] = "xlsx",
};

static const struct {
    const char *name;
    enum format format;
} extensions[] = {
    {"txt", FORMAT_TEXT},   {"pgn", FORMAT_RECORDS}, {"pdn", FORMAT_RECORDS}, {"tab", FORMAT_TSV},
    {"jsonl", FORMAT_JSON}, {"ndjson", FORMAT_JSON}, {"htm", FORMAT_HTML},    {"trfx", FORMAT_TRF},
};

const char *format_name(enum format format)
{
    return names[format];
}

bool format_parse(struct slice name, enum format *out)
{
    for (enum format format = 0; format < FORMAT_COUNT; format++) {
        if (slice_is_caseless(name, names[format])) {
            *out = format;
            return true;
        }
    }
    for (size_t i = 0; i < ARRAY_LEN(extensions); i++) {
        if (slice_is_caseless(name, extensions[i].name)) {
            *out = extensions[i].format;
            return true;
        }
    }
    return false;
}
