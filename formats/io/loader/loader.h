/*
 * Shared libraries that are loaded at their first use. libarchive and libxml2 bring in ICU and the
 * C++ runtime, and libxlsxwriter brings in OpenSSL: linked as usual, they would take most of the
 * time of a run on plain text. The Makefile finds their sonames.
 */
#ifndef FORMATS_IO_LOADER_LOADER_H
#define FORMATS_IO_LOADER_LOADER_H

#include "lib/base/finding.h"

struct library_import {
    const char *symbol;
    void *pointer; /* the function pointer to fill in */
};

struct library {
    const char *soname;
    const struct library_import *imports;
    size_t import_count;
    bool is_loaded;
};

/* For any thread, as often as you like. A failure is fatal; `why` may be NULL. */
bool library_load(struct library *library, struct finding *why);

#endif
