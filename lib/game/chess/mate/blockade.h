/* Blockade analysis: a proof that no mate can come, by listing every sketch that can. */
#ifndef LIB_GAME_CHESS_MATE_BLOCKADE_H
#define LIB_GAME_CHESS_MATE_BLOCKADE_H

#include "lib/game/chess/mate/sketch.h"

enum blockade {
    BLOCKADE_HOLDS,
    BLOCKADE_LEAKS, /* a sketch has room for a mate; a finer grain may still hold */
    BLOCKADE_TOO_LARGE,
};

/*
 * In `b` the side that has just moved is not in check, and `winner` has not mated. Each sketch that
 * is drawn takes one from *nodes_left.
 */
enum blockade blockade_test(struct store *store, const struct chess *b, enum colour winner,
                            struct grain grain, uint64_t *nodes_left);

#endif
