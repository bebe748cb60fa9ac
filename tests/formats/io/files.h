/* A scratch folder to test in, and the ways to fill it and to read it back. */
#ifndef TESTS_FORMATS_IO_FILES_H
#define TESTS_FORMATS_IO_FILES_H

#include "formats/io/input.h"

/* A checked fixture: the test runs in a new, empty folder. */
void files_enter(void);
void files_leave(void);

void files_put(const char *path, struct slice bytes);

/* Adds the file's bytes as they are. */
void files_get(const char *path, struct buffer *out);

/* Packs as the name says. The members are names and contents, then NULL. */
void files_pack(const char *path, const char *const *members);

/* Packs a file into another, under its own name. */
void files_wrap(const char *path, const char *inner);

/* "NAME=TEXT|" for each source, with "!CODE" after the text of one that fails. Static. */
const char *files_read(const char *path, const struct encoding *encoding);

/* The entries of the current folder. */
int files_count(void);

#endif
