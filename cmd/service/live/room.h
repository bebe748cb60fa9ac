/*
 * A room is one game in progress and its members: seats, watchers and the arbiter. It takes their
 * commands and gives each of them events. How those travel is a transport's business.
 *
 * Only opening, finishing and closing wait. The other calls add a job to the room's queue, from any
 * thread, and a worker does the locking, syncing and judging, one job at a time. Each job sees the
 * clocks as they stood when it was added. So does the timer that watches the flag, which goes
 * through the same queue. A move that came in time is therefore in time, however long it waits.
 */
#ifndef CMD_SERVICE_LIVE_ROOM_H
#define CMD_SERVICE_LIVE_ROOM_H

#include "cmd/service/live/new_game.h"
#include "cmd/service/live/notifications.h"
#include "cmd/service/live/seats.h"
#include "cmd/service/workers/workers.h"

struct room;
struct room_member;

struct room_settings {
    const char *path;                /* of the game file; borrowed while the room is open */
    const struct new_game *new_game; /* NULL takes up the game that is in the file */
    struct game_terms terms;         /* for a game that is taken up */
    bool has_seed;                   /* for the cards that are drawn, over the record's own */
    uint64_t seed;
    bool has_fixed_time; /* the time is always `fixed_time_ms` */
    int64_t fixed_time_ms;

    bool has_seat_codes;        /* then the clock starts only when both seats are taken */
    bool announces_missed_flag; /* a flag that fell while the game was closed is an event too */
    int lock_wait_ms;           /* how long a command waits for another program's lock */
    int watch_ms; /* how often to look for another program's changes; 0 for only with a command */
};

struct member_settings {
    /* Its `take` is called on a worker. It must not wait, nor call room_close(). */
    struct recipient recipient;
    /* May be NULL. Gets the recipient's context after the member's last event. */
    void (*release)(void *context);
    /* A change that comes to light with the member's own command is told by the answer alone. */
    bool gets_changes_in_answers;
};

/*
 * Starts the game or takes it up, on the caller's thread: so call it before there is anybody to
 * serve, or from a job. Warnings and a failure go to `sink`. NULL on failure.
 */
struct room *room_open(struct workers *workers, const struct room_settings *settings,
                       const struct sink *sink);

/*
 * Carries out what is waiting, so that every member has been told of it, and stops watching the
 * flag and the file. Only room_leave() and room_close() may follow. Not from a job.
 */
void room_finish(struct room *room);

/* Finishes, releases the members that remain, and frees. Not from a job. */
void room_close(struct room *room);

/* With `has_seat_codes`. They never change while the room is open. */
const struct seats *room_seats(const struct room *room);

/*
 * The member's first event is ROOM_EVENT_START; the arbiter's has the clocks as the room last read
 * them. A seat that is taken goes to the newer member, since the older may be cut off without our
 * knowing it. NULL when out of memory; the context is then still the caller's.
 */
struct room_member *room_join(struct room *room, const struct member_settings *settings);

/* The member must not be used again. Its commands that are waiting are still carried out. */
void room_leave(struct room_member *member);

/*
 * Copies `line`, and times it. One ROOM_EVENT_ANSWER follows, unless the member is replaced first;
 * what it confirms is on disk. To bound the queue, send a member's next command only after that.
 * False when out of memory.
 */
bool room_send_command(struct room_member *member, struct slice line);

/* ROOM_EVENT_STATE follows, with the clocks as the room last read them. */
void room_ask_state(struct room_member *member);

/* Reads the clocks and looks at the file now, as the timer would later. */
void room_refresh(struct room *room);

#endif
