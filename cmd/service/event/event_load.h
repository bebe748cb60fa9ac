/*
 * Gets one event into memory: from a report file, a crosstable or a list, or new. Nothing is locked
 * or created. Each function returns NULL after an error; else the caller frees the event.
 */
#ifndef CMD_SERVICE_EVENT_EVENT_LOAD_H
#define CMD_SERVICE_EVENT_EVENT_LOAD_H

#include "cmd/service/event/event_job.h"
#include "lib/pairing/system.h"

/*
 * A report file, a crosstable or a list, which must have no errors at all. A list's players are in
 * its order, without those who only stand for the bye.
 */
struct event *event_load(struct event_job *job, const char *path, bool *is_list);

/* The same for a caller that wants only the players, so that a crosstable is read as a list. */
struct event *event_load_players(struct event_job *job, const char *path);

/* The same for a list of line-ups, in which a player may have a row for each round. */
struct event *event_load_lineups(struct event_job *job, const char *path);

/* A source that is a report file. */
struct event *event_load_source(struct event_job *job, struct source *source);

/* The bytes of a report file. The event is ready to be paired under its own rules. */
struct event *event_load_bytes(struct event_job *job, struct slice bytes);

/* An event with no players. `rounds` may be 0 if the system can count them. NULL is no system. */
struct event *event_load_empty(struct event_job *job, const struct game *game,
                               const struct pairing_system *system, int rounds);

#endif
