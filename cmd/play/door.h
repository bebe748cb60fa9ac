/*
 * The door of a room, where connections wait until they have shown a code. Nothing is ever sent
 * from here. The caller passes the time in, from now_steady_ms().
 */
#ifndef CMD_PLAY_DOOR_H
#define CMD_PLAY_DOOR_H

#include <poll.h>

#include "cmd/play/net.h"
#include "cmd/play/seats.h"

enum {
    MAX_STRANGERS = 32,
    DOOR_FDS = MAX_STRANGERS + 1,
    SILENCE_MS = 10000, /* how long a stranger may take over the code */
    CROWDED_MS = 500,   /* or, when others are waiting for the place, this long */
    REBUFF_MS = 1000,   /* a wrong code is left waiting this long */
    PAUSE_MS = 100,     /* and no other code is looked at for this long */
};

struct stranger {
    struct link link;
    int64_t since_ms; /* of its coming, or of its wrong code */
    bool is_refused;
};

struct door {
    int listener; /* borrowed */
    const struct seats *seats;
    struct stranger strangers[MAX_STRANGERS]; /* in order of coming */
    size_t count;
    int64_t paused_until_ms;
};

/* Fills in DOOR_FDS entries, and returns how long the door can wait for them. */
int64_t door_prepare(const struct door *door, struct pollfd *fds, int64_t now_ms);

/* Accepts, reads and sends away, as those entries say. */
void door_serve(struct door *door, const struct pollfd *fds, int64_t now_ms);

/* Hands over the next connection whose code is right. */
bool door_admit(struct door *door, int64_t now_ms, struct link *link, enum colour *player);

void door_close(struct door *door);

#endif
