/* FILE.bak: a file as it was before it was replaced, with the same owner and permissions. */
#ifndef FORMATS_IO_BACKUP_H
#define FORMATS_IO_BACKUP_H

#include "lib/base/finding.h"

/* FILE.bak, and the first of FILE.1.bak, FILE.2.bak… that does not exist. The caller frees them. */
char *backup_path(const char *path);
char *backup_unused_path(const char *path);

/*
 * Call it once the new contents of `path` are on disk. A backup that is there already is moved to
 * `older`, or replaced if that is NULL. On failure, which is fatal, nothing is lost.
 */
bool backup_keep(const char *path, const char *older, struct finding *why);

#endif
