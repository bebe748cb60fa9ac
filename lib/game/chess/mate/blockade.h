/*
 * Blockade analysis: proves that a side can never mate. It lists every abstract position that play
 * can reach, and shows that none of them can hold a mate.
 */
#ifndef LIB_GAME_CHESS_MATE_BLOCKADE_H
#define LIB_GAME_CHESS_MATE_BLOCKADE_H

#include "lib/game/chess/mate/abstract_position.h"

enum blockade_answer {
    BLOCKADE_HOLDS,
    BLOCKADE_FAILS, /* a mate may fit; a finer level may still hold */
    BLOCKADE_TOO_LARGE,
};

/*
 * False for a mate on the board, and for a check on the side that has just moved. There an argument
 * from the checks that moves can give proves nothing.
 */
bool blockade_applies(const struct chess *b);

/* Each abstract position that it keeps takes one from *nodes_left. */
enum blockade_answer blockade_test(struct node_table *table, const struct chess *b,
                                   enum colour winner, struct abstraction_level level,
                                   uint64_t *nodes_left);

#endif
