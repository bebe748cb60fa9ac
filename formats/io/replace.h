/* The one way to replace a file: a crash at any moment leaves the old one or the new, whole. */
#ifndef FORMATS_IO_REPLACE_H
#define FORMATS_IO_REPLACE_H

#include "lib/base/finding.h"

/* Who may read the file. */
enum file_access {
    ACCESS_USUAL,   /* as before, or as the umask says for a new one */
    ACCESS_PRIVATE, /* only its owner */
};

struct replacement;

/* Follows links. A device or a pipe is written in place. NULL on failure, which is fatal. */
struct replacement *replacement_open(const char *path, enum file_access access,
                                     struct finding *why);
int replacement_fd(const struct replacement *replacement);

/*
 * A prepared replacement of `path` itself, not of what it may link to, with the contents, the owner
 * and the permissions of `original`. That file must be about to be replaced: where the file system
 * allows, the copy is only a second name for it, and takes no room.
 */
struct replacement *replacement_open_copy(const char *path, const char *original,
                                          struct finding *why);

/* Syncs and closes the new file, so that only the rename is left. */
bool replacement_prepare(struct replacement *replacement, struct finding *why);

/* Where the new contents wait for the rename. NULL if they are written in place. */
const char *replacement_temporary(const struct replacement *replacement);

/* Prepares, unless that is done, then renames and syncs the folder. */
bool replacement_commit(struct replacement *replacement, struct finding *why);

/* Without a commit, leaves the file as it was. */
void replacement_free(struct replacement *replacement);

/* Removes the temporary files of this process. Both are safe in a signal handler. */
void replacement_abandon_all(void);

/* Whether this process has replaced a file, or is about to. */
bool replacement_has_committed_any(void);

/* All of the above for contents that are at hand. */
bool replace_file(const char *path, struct slice contents, enum file_access access,
                  struct finding *why);

/* Writes all of `bytes`. False with errno set. */
bool write_whole(int fd, struct slice bytes);

#endif
