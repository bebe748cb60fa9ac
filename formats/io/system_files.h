/*
 * Recognises the files that systems, editors and version control leave behind, such as .DS_Store.
 */
#ifndef FORMATS_IO_SYSTEM_FILES_H
#define FORMATS_IO_SYSTEM_FILES_H

#include "lib/base/slice.h"

/* Whether any part of the relative `path` is such a file or folder. */
bool path_is_system_file(struct slice path);

#endif
