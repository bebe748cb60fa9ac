/* What the writers of files have in common. */
#ifndef FORMATS_OUTPUT_PATH_H
#define FORMATS_OUTPUT_PATH_H

#include "lib/base/finding.h"

/* The part after the last slash. */
const char *path_base(const char *path);

/* Where the links at `path` lead, which need not exist. The caller frees it. NULL sets errno. */
char *path_follow(const char *path);

/* A hidden name in the folder of `path`. The caller frees it. NULL when out of memory. */
char *path_beside(const char *path, const char *format, ...) PRINTF_LIKE(2, 3);

/* Makes *why "cannot VERB PATH: CAUSE", and fatal. A NULL cause is errno's. Returns false. */
bool path_fail(struct finding *why, const char *verb, const char *path, const char *cause);

#endif
