/* libxml2, loaded at its first use. To call another of its functions, list it in the .def file. */
#ifndef FORMATS_IO_LOADER_LIBXML2_H
#define FORMATS_IO_LOADER_LIBXML2_H

#include <libxml/HTMLparser.h>

#include "lib/base/finding.h"

struct libxml2 {
#define FUNCTION(symbol) __typeof__(symbol) *(symbol);
#include "formats/io/loader/libxml2.def"
#undef FUNCTION
};

/* Valid once libxml2_load() has succeeded. */
extern struct libxml2 libxml2;

bool libxml2_load(struct finding *why);

#endif
