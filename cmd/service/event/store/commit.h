/* Gives new contents to one event file, or to several in one folder, all or none. */
#ifndef CMD_SERVICE_EVENT_STORE_COMMIT_H
#define CMD_SERVICE_EVENT_STORE_COMMIT_H

#include "cmd/service/event/store/journal.h"

/* The caller holds the file's lock. */
struct file_change {
    const char *path;
    bool holds_event;         /* then its bytes are kept as FILE.bak, and in the journal */
    struct slice bytes;       /* to be packed as the name says, unless they are those of an undo */
    struct journal_note note; /* the commit fills in its user */
};

/*
 * One rename is all that this needs to be safe, so a journal that cannot be written is only a
 * warning: its history then has a gap, as after a change by another program. False after a fatal
 * finding.
 */
bool commit_file(const struct file_change *change, const struct sink *sink);

/* The files lie in `folder`. Their journals are needed to take back half a commit. */
bool commit_files(const char *folder, const struct file_change *changes, size_t count,
                  int64_t time_ms, const struct sink *sink);

#endif
