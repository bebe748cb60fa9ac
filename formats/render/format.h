/* The forms of output, as --to names them. */
#ifndef FORMATS_RENDER_FORMAT_H
#define FORMATS_RENDER_FORMAT_H

#include "lib/base/slice.h"

enum format {
    FORMAT_TEXT,
    FORMAT_RECORDS,
    FORMAT_TSV,
    FORMAT_CSV,
    FORMAT_JSON,
    FORMAT_HTML,
    FORMAT_SVG,
    FORMAT_TRF,
    FORMAT_XLSX,
    FORMAT_COUNT,
};

/* Sets of formats. */
#define FORMAT_BIT(format) (1U << (format))
#define TABLE_FORMATS                                                            \
    (FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_TSV) | FORMAT_BIT(FORMAT_CSV) | \
     FORMAT_BIT(FORMAT_JSON))

const char *format_name(enum format format);

/* A name, or a file's extension: "pgn" and "pdn" are records. */
bool format_parse(struct slice name, enum format *out);

#endif
