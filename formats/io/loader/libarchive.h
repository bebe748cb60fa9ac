/* libarchive, loaded at its first use. To call another of its functions, list it in the .def file.
 */
#ifndef FORMATS_IO_LOADER_LIBARCHIVE_H
#define FORMATS_IO_LOADER_LIBARCHIVE_H

#include <archive.h>
#include <archive_entry.h>

#include "lib/base/finding.h"

struct libarchive {
#define FUNCTION(member, symbol) __typeof__(symbol) *(member);
#include "formats/io/loader/libarchive.def"
#undef FUNCTION
};

/* Valid once libarchive_load() has succeeded. */
extern struct libarchive libarchive;

bool libarchive_load(struct finding *why);

#endif
