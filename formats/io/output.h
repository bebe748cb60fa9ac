/* Where results go: standard output, or a file that is compressed or archived as its name says. */
#ifndef FORMATS_IO_OUTPUT_H
#define FORMATS_IO_OUTPUT_H

#include "lib/base/finding.h"

struct output;

/* NULL or "-" is standard output. A file changes only at output_commit(). NULL on failure. */
struct output *output_open(const char *path, struct finding *why);

/* The same for bytes that are already packed as the name says. */
struct output *output_open_unpacked(const char *path, struct finding *why);

/* Each of these failures is fatal, and every later call fails too. Nothing is buffered. */
bool output_write(struct output *output, struct slice bytes, struct finding *why);
bool output_commit(struct output *output, struct finding *why);

/* The first half of a commit, for a caller with work to do before the file changes. No write
 * follows. */
bool output_prepare(struct output *output, struct finding *why);

/* As it was given; NULL for standard output. */
const char *output_path(const struct output *output);

/* Where the new contents wait for the commit. NULL if they are written in place. */
const char *output_temporary(const struct output *output);

/* In an archive, sends what follows to a new member. Without a call there is one, named after it.
 */
bool output_begin_member(struct output *output, const char *name, struct finding *why);

void output_free(struct output *output);

/* Whether `path` ends in .zip, .tar, .tar.gz, .7z or the like. */
bool output_is_archive(const char *path);

/* The extension that tells the format: "pgn" for "a.pgn.gz". Empty if there is none. */
struct slice output_extension(const char *path);

#endif
