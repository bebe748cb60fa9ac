/* Paths, and the errors about them, for the code that writes files. */
#ifndef FORMATS_IO_PATH_H
#define FORMATS_IO_PATH_H

#include <sys/stat.h>

#include "lib/base/finding.h"

/* The part after the last slash. */
const char *path_base(const char *path);

/* Where the links at `path` lead, which need not exist. The caller frees it. NULL sets errno. */
char *path_follow(const char *path);

/* A hidden name in the folder of `path`. The caller frees it. NULL when out of memory. */
char *path_beside(const char *path, const char *format, ...) PRINTF_LIKE(2, 3);

/* The folder that `path` lies in. The caller frees it. NULL when out of memory. */
char *path_folder(const char *path);

/* The path of `name` in `folder`. The caller frees it. NULL when out of memory. */
char *path_join(const char *folder, struct slice name);

/* Makes the names in the folder of `path` outlast a power cut, where the file system can do so. */
void path_sync_folder(const char *path);

static inline bool stat_is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* Whether both names lead to one regular file. */
bool path_is_same_file(const char *a, const char *b);

/* Whether `fd` is open on the regular file at `path`. */
bool path_is_open_as(const char *path, int fd);

/* Whether writing to both names would replace one file, which need not exist yet. */
bool path_is_same_target(const char *a, const char *b);

/* False also if either file cannot be read. */
bool path_has_same_bytes(const char *a, const char *b);

MESSAGE(MSG_CANNOT_WRITE, "cannot write {path}: {cause}");
MESSAGE(MSG_CANNOT_REPLACE, "cannot replace {path}: {cause}");
MESSAGE(MSG_CANNOT_LOCK, "cannot lock {path}: {cause}");

/* Makes *why a fatal finding with one of those codes. A NULL cause is errno's. Returns false. */
bool path_fail(struct finding *why, const struct message_code *code, const char *path,
               const struct message *cause);

/* The system's or a library's words for an error, in lower case like our own. */
void system_cause(struct message *out, const char *text);

#endif
