/*
 * Where an event is kept: one report file, or a folder with a report file, NAME.trf, for each
 * section. The store locks, loads and commits it. A commit changes all of its files or none,
 * whenever the program dies and however full the disk is. What a file held before is kept as
 * FILE.bak and in a hidden journal (journal.h).
 *
 *     struct event_store *store = event_store_open(path, &options, sink);
 *     ... event_store_file(store, i)->event ...
 *     event_store_commit(store, changes, count, sink);
 *     event_store_close(store);
 */
#ifndef CMD_SERVICE_EVENT_STORE_EVENT_STORE_H
#define CMD_SERVICE_EVENT_STORE_EVENT_STORE_H

#include "cmd/service/event/store/event_progress.h"
#include "formats/io/encoding.h"
#include "lib/base/finding.h"
#include "lib/event/event.h"

enum store_access {
    STORE_READ,  /* creates and changes nothing, and sees an interrupted commit as completed */
    STORE_WRITE, /* locks until the store is closed, and completes an interrupted commit */
};

struct store_options {
    enum store_access access;
    const struct encoding *encoding; /* or NULL */
    const struct sink *load_sink;    /* for the faults of the files' contents; or NULL */
};

/* A file as it was when the store was opened. */
struct stored_file {
    char *path;
    bool holds_event;               /* it is a report file, whether or not it can be read */
    int64_t format;                 /* of that report; see trf_format() */
    struct event *event;            /* NULL if it is none, or cannot be read; the store's to free */
    struct event_progress progress; /* of that event, before anybody changed it */
};

struct store_change {
    const char *name;   /* of a section's file, which may be new; NULL in a store of one file */
    struct slice bytes; /* to be packed as the file's name says */
    const struct event *event; /* that they hold, for the journal's note; or NULL */
    const char
        *undone; /* NULL, or what this takes back: `bytes` are then as the journal has them */
};

struct event_store;

/* A `path` that does not exist is a file that is yet to be written. NULL after a fatal finding. */
struct event_store *event_store_open(const char *path, const struct store_options *options,
                                     const struct sink *sink);

/* Takes NULL. */
void event_store_close(struct event_store *store);

/* One file, or the sections in the byte order of their names. */
size_t event_store_count(const struct event_store *store);
const struct stored_file *event_store_file(const struct event_store *store, size_t index);

/*
 * Writes the changes, each to another file. A store is opened for one commit. It does not ask what
 * the new bytes lack of the old. False after a fatal finding.
 */
bool event_store_commit(struct event_store *store, const struct store_change *changes, size_t count,
                        const struct sink *sink);

#endif
