/*
 * Turns a list of paths into a series of sources (source.h), one for each file or member of an
 * archive. Folders are read in name order, and archives are recognised by their content.
 */
#ifndef FORMATS_IO_INPUT_H
#define FORMATS_IO_INPUT_H

#include "formats/io/encoding.h"
#include "formats/io/source.h"

enum {
    MAX_ARCHIVE_DEPTH = 4
};

/* The path that stands for standard input. */
#define STANDARD_INPUT_PATH "-"

bool input_is_standard(const char *path);

/* What diagnostics call the input at `path`: the path itself, or "<stdin>". Only to be shown. */
const char *input_name(const char *path);

/* Whether the input at `path` is the regular file `file`, under any name. */
bool input_is_file(const char *path, const char *file);

struct input;

/* Borrows its arguments; `encoding` may be NULL. "-" is standard input. NULL when out of memory. */
struct input *input_new(const char *const *paths, size_t count, const struct encoding *encoding);
void input_free(struct input *input);

/*
 * Leaves the file or folder at `path` out wherever it is found in a folder, because it is an
 * output. For at most MAX_PASSED_OVER paths; one that is NULL or does not exist counts for nothing.
 */
void input_pass_over(struct input *input, const char *path);

/* Whether reading `path` meets the file `output` in a folder, under any name. */
bool input_folder_has_file(const char *path, const char *output);

/* The name of the latest source inside its outermost archive; NULL if it lies in none. */
const char *input_member_name(const struct input *input);

/* Whether an archive that has ended had a member that is never read, such as a backup. */
bool input_has_skipped_work(const struct input *input);

/*
 * The next source, valid until the next call, or NULL at the end. What cannot be opened is a source
 * too, whose first read fails.
 */
struct source *input_next(struct input *input);

/*
 * From 0 to 1: how much of the files on disk has been read. Negative if that is not known. Not to
 * be called while another thread reads.
 */
double input_progress(const struct input *input);

/*
 * Adds the whole text of the one file at `path` to `out`: unpacked, recoded to UTF-8 and padded.
 * Fails on more than `limit` bytes.
 */
bool input_read_text(const char *path, const struct encoding *encoding, size_t limit,
                     struct buffer *out, struct finding *why);

#endif
