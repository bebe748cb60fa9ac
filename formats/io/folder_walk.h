/* The files that one path stands for: itself, or all that are in a folder, in name order. */
#ifndef FORMATS_IO_FOLDER_WALK_H
#define FORMATS_IO_FOLDER_WALK_H

#include <sys/types.h>

#include "formats/io/stream.h"

struct folder;

enum {
    MAX_PASSED_OVER = 2
};

struct file_identity {
    dev_t device;
    ino_t inode;
};

MESSAGE(MSG_INPUT_IS_OUTPUT,
        "the input is also standard output; to change a file in place, use -o");

/* All zeros is a walk over no files. */
struct folder_walk {
    struct buffer path; /* of the file at hand */
    bool is_named;      /* that file is the path itself */
    bool is_fresh;
    struct folder *folder; /* the innermost */
    void *visited;         /* a tsearch() tree of folders, so that links cannot loop or repeat */
    struct file_identity passed_over[MAX_PASSED_OVER];
    size_t passed_over_count;
    bool has_met_output; /* one of those */
};

/* See input_pass_over(). It holds for every later start. */
void folder_walk_pass_over(struct folder_walk *walk, const char *path);

/* "-" is standard input. */
void folder_walk_start(struct folder_walk *walk, const char *path);

/* Opens the next file. NULL at the end, and for one that cannot be opened, which sets *failure. */
struct stream *folder_walk_next(struct folder_walk *walk, struct finding *failure);

/* From 0 to 1, given how far the file at hand has been read. Each entry of a folder counts alike.
 */
double folder_walk_progress(const struct folder_walk *walk, double in_file);

void folder_walk_end(struct folder_walk *walk);

#endif
