/*
 * A move as a player makes it on the board, jump by jump. A capture in draughts may have several
 * routes, which take the same pieces in different orders or land on different squares between them.
 */
#ifndef LIB_GAME_ROUTE_H
#define LIB_GAME_ROUTE_H

#include "lib/game/game.h"

enum {
    MAX_JUMPS = 32,
    NOTHING_TAKEN = -1,
};

struct jump {
    int to;
    int taken; /* a square, or NOTHING_TAKEN */
};

struct route {
    int from;
    struct jump jumps[MAX_JUMPS];
    size_t jump_count; /* 1 for a move that is made in one go */
};

/* Stores up to `room` routes of the legal `move`, and returns how many. `room` is at least 1. */
size_t route_list(const struct position *pos, struct move move, struct route *out, size_t room);

#endif
