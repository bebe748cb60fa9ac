/*
 * Recognises the files that systems, editors and version control leave behind, such as .DS_Store.
 */
#ifndef FORMATS_IO_SYSTEM_FILES_H
#define FORMATS_IO_SYSTEM_FILES_H

#include "lib/base/slice.h"

/* Whether any part of the relative `path` is such a file or folder. */
bool path_is_system_file(struct slice path);

/* Whether it ends in .bak. */
bool path_is_backup(struct slice path);

/* Whether the file at the relative `path` is a system file or a backup, and so is not read. */
bool path_is_passed_over(struct slice path);

/* Whether it is a system file that holds nobody's work, such as a preview or a lock. */
bool path_is_desktop_litter(struct slice path);

#endif
