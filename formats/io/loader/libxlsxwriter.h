/* libxlsxwriter, loaded at its first use. To call another of its functions, list it in the .def
 * file. */
#ifndef FORMATS_IO_LOADER_LIBXLSXWRITER_H
#define FORMATS_IO_LOADER_LIBXLSXWRITER_H

#include <xlsxwriter.h>

#include "lib/base/finding.h"

struct libxlsxwriter {
#define FUNCTION(symbol) __typeof__(symbol) *(symbol);
#include "formats/io/loader/libxlsxwriter.def"
#undef FUNCTION
};

/* Valid once libxlsxwriter_load() has succeeded. */
extern struct libxlsxwriter libxlsxwriter;

bool libxlsxwriter_load(struct finding *why);

#endif
