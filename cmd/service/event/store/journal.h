/*
 * The earlier versions of one file, oldest first, in the hidden file .arbiter-NAME.journal beside
 * it. docs/files.md gives the format. The caller holds the lock of the file.
 *
 * An entry is added before the file changes. So a last entry whose earlier bytes are still in the
 * file is of a change that was never made, or was taken back: it does not count, and the next entry
 * takes its place. So does an entry that was cut short.
 */
#ifndef CMD_SERVICE_EVENT_STORE_JOURNAL_H
#define CMD_SERVICE_EVENT_STORE_JOURNAL_H

#include "cmd/service/event/store/digest.h"
#include "lib/base/finding.h"

struct journal_entry {
    int64_t time_ms; /* of the commit; the same in the journals of all its files */
    struct digest before, after;
};

/*
 * Adds an entry, and syncs it. `earlier` is what the file at `path` holds. False, with errno set,
 * also if the journal could be read by somebody who may not read that file.
 */
bool journal_add(const char *path, const struct journal_entry *entry, struct slice earlier);

/*
 * Takes the last change back, byte for byte; a file that it created is removed. Refuses if there is
 * no change, or if the file is not as that change left it.
 */
bool journal_restore(const char *path, struct finding *why);

#endif
