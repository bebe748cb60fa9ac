/* Guards the file of -o, which may be the organizer's only copy of an event. */
#ifndef CMD_PAIRING_KEEPER_H
#define CMD_PAIRING_KEEPER_H

#include "cmd/pairing/desk.h"

/* All zeros guards nothing. */
struct keeper {
    struct lock *lock;
    bool holds_event;    /* the file is a report, whether or not it can be read */
    struct event *event; /* NULL if it cannot */
    bool is_source;      /* the event that was read had all of that one, before any change */
};

/*
 * Locks the file and looks at what it holds, before anything else is read. An event stays an
 * event under any name, so this may set the run's format. False after a reported failure.
 */
bool keeper_begin(struct keeper *keeper, struct run *run, const struct pairing_request *request);

/* To be told of the event as it was read. */
void keeper_see_source(struct keeper *keeper, const struct event *event);

/* Refuses a replacement that would lose something; else keeps the previous event as FILE.bak. */
bool keeper_allow(const struct keeper *keeper, struct desk *desk);

/* To be called once the file has been replaced. */
void keeper_end(struct keeper *keeper);

#endif
