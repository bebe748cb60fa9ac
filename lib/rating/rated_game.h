/* The input of ratings and norms: one player's games, whatever event or records they came from. */
#ifndef LIB_RATING_RATED_GAME_H
#define LIB_RATING_RATED_GAME_H

#include <stddef.h>

#include "lib/players/player.h"

/* A game that was played over the board, and is long enough to rate. */
struct rated_game {
    const struct player *opponent; /* borrowed; may be unrated */
    int half_points;               /* 2 for a win, 1 for a draw */
};

/* In the order of play. All zeros is empty; its owner frees `items`. */
struct rated_games {
    struct rated_game *items;
    size_t count, capacity;
};

#endif
