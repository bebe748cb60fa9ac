/* A player as one record or one row of a sheet names them, before it is known who that is. */
#ifndef LIB_PLAYERS_REPORTED_PLAYER_H
#define LIB_PLAYERS_REPORTED_PLAYER_H

#include "lib/base/finding.h"

enum {
    NOBODY = -1 /* in place of the index of a player, a spelling or a team */
};

/* The slices are borrowed, and empty where nothing is said. */
struct reported_player {
    struct slice name, id, title, federation, team;
    int number, rating; /* 0 for none */
    /* The number is a pairing page's, and may differ in the event or in another round. */
    bool has_own_numbering;
};

/* The file and line of a record or row. Smaller than a place, since one is kept for every game. */
struct origin {
    const char *input; /* NULL when a finding is about no one input */
    size_t line;
};

static inline struct place origin_place(struct origin origin)
{
    return (struct place){.line = origin.line, .file = origin.input};
}

#endif
