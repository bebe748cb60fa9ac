/*
 * A commit of several files that is under way. Their new contents are staged, each beside its file
 * as .arbiter-NAME.new. Then the list of them is written to .arbiter-commit in the folder. From
 * that moment on, whoever finds the list can finish the commit.
 */
#ifndef CMD_SERVICE_EVENT_STORE_PENDING_COMMIT_H
#define CMD_SERVICE_EVENT_STORE_PENDING_COMMIT_H

#include "cmd/service/event/store/digest.h"
#include "lib/base/finding.h"

enum pending_state {
    PENDING_WAITING,  /* the file is as before, and its new contents are staged */
    PENDING_REPLACED, /* it has its new contents */
    PENDING_EDITED,   /* it had them, and somebody has changed it since */
    PENDING_BLOCKED,  /* it has been changed instead, or its new contents are lost */
};

struct pending_file {
    char *path;   /* in the folder */
    char *target; /* where its links lead */
    char *staged;
    struct digest before, after;
    enum pending_state state; /* set by pending_commit_examine() */
};

/* Set `folder`, which is borrowed; the rest starts as zeros. */
struct pending_commit {
    const char *folder;
    struct pending_file *files;
    size_t count, capacity;
    bool is_private; /* only the owner may read one of the files, and so the list */
};

void pending_commit_free(struct pending_commit *pending);

/* Valid until the next is added. NULL when out of memory. */
const struct pending_file *pending_commit_add(struct pending_commit *pending, struct slice name,
                                              struct digest before, struct digest after);

/* The file of that name in the folder, or NULL. */
const struct pending_file *pending_commit_find(const struct pending_commit *pending,
                                               const char *name);

/* Each of these that returns false has reported a fatal finding. */

bool pending_commit_write(const struct pending_commit *pending, const struct sink *sink);

/* Reads the folder's list. Without one, there are no files. */
bool pending_commit_read(struct pending_commit *pending, const struct sink *sink);

/* Finds out the state of each file. */
bool pending_commit_examine(struct pending_commit *pending, const struct sink *sink);

/* The first file that keeps an examined commit from being completed, or NULL. */
const struct pending_file *pending_commit_blocker(const struct pending_commit *pending);

enum pending_outcome {
    PENDING_COMPLETED,
    PENDING_TAKEN_BACK,
    PENDING_LEFT, /* neither could be done, which is fatal; the list stays for another try */
};

/*
 * Replaces the files that still wait. If one cannot be replaced, which is reported with `severity`,
 * restores the others from their journals. A file that somebody has changed is never written. The
 * caller holds the locks of the folder and of these files.
 */
enum pending_outcome pending_commit_finish(struct pending_commit *pending, enum severity severity,
                                           const struct sink *sink);

void pending_commit_remove_staged(const struct pending_commit *pending);

/*
 * Keeps pending_commit_finish() from changing the folder, so that a reader sees all of a commit or
 * none of it. Creates nothing. Close the descriptor to let go; it is -1 if it cannot be had.
 */
int pending_commit_hold_off(const char *folder);

#endif
