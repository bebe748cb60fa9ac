/* Guards the file of -o, which may be the organizer's only copy of an event. */
#ifndef CMD_SERVICE_EVENT_EVENT_OUTPUT_H
#define CMD_SERVICE_EVENT_EVENT_OUTPUT_H

#include "cmd/cli/run.h"
#include "lib/event/event.h"

/* All zeros guards nothing. */
struct event_store {
    bool is_forced;        /* by --force: the event is only backed up */
    const char *list_path; /* of a list of players, which is not to be replaced either */

    struct lock *lock;
    bool holds_event;    /* the file is a report, whether or not it can be read */
    struct event *event; /* NULL if it cannot */
    bool is_source;      /* the event that was read had all of that one, before any change */
};

/* Locks the file and looks at what it holds, before anything is read. False after a failure. */
bool event_store_begin(struct event_store *guard, struct run *run);

/* To be told of the event as it was read. */
void event_store_see_source(struct event_store *guard, const struct event *event);

/*
 * Refuses a replacement that would lose something; else keeps the previous event as FILE.bak.
 * `successor` is the event that is to be written, and NULL if the output is no report file.
 */
bool event_store_allow(const struct event_store *guard, struct run *run,
                       const struct event *successor);

/* To be called once the file has been replaced. */
void event_store_end(struct event_store *guard);

#endif
