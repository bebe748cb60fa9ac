/* The files that one path stands for: itself, or all that are in a folder, in name order. */
#ifndef FORMATS_INPUT_TREE_H
#define FORMATS_INPUT_TREE_H

#include "formats/input/stream.h"

struct folder;

/* All zeros is a tree with no files. */
struct tree {
    struct buffer path; /* of the file at hand */
    bool is_named;      /* that file is the path itself */
    bool is_fresh;
    struct folder *folder; /* the innermost */
    void *visited;         /* a tsearch() tree of folders, so that links cannot loop or repeat */
};

/* "-" is standard input. */
void tree_start(struct tree *tree, const char *path);

/* Opens the next file. NULL at the end, and for one that cannot be opened, which sets *failure. */
struct stream *tree_next(struct tree *tree, struct finding *failure);

/* From 0 to 1, given how far the file at hand has been read. Each entry of a folder counts alike.
 */
double tree_progress(const struct tree *tree, double in_file);

void tree_end(struct tree *tree);

#endif
