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

/* What an entry tells of its change, for `undo` and `log`. */
struct journal_note {
    bool is_undo;      /* it takes back the last change that still stood */
    int file_count;    /* how many files the commit changed */
    int log_lines;     /* how many it added to the end of this file's log */
    char user[64];     /* one word */
    char summary[200]; /* in English, like the log: what the log does not say. May be empty */
};

struct journal_entry {
    int64_t time_ms; /* of the commit; the same in the journals of all its files */
    struct digest before, after;
    struct journal_note note;
    int64_t bytes_at; /* where a journal that was read has the earlier bytes */
};

/* The entries that count, oldest first. The caller frees `entries`. */
struct journal {
    struct journal_entry *entries;
    size_t count, capacity;
    struct digest present; /* of the file */
};

/* A file without a journal has no entries. *out is to be freed in either case. */
bool journal_read(const char *path, struct journal *out, struct finding *why);

/* Adds the bytes that the file had before that entry. */
bool journal_read_earlier(const char *path, const struct journal_entry *entry, struct buffer *out,
                          struct finding *why);

MESSAGE(MSG_JOURNAL_FILE_CHANGED, "this file has been changed by another program");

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
