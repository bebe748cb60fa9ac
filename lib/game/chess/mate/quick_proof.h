/* The proofs that a side cannot mate which are cheap enough to try on every position. */
#ifndef LIB_GAME_CHESS_MATE_QUICK_PROOF_H
#define LIB_GAME_CHESS_MATE_QUICK_PROOF_H

#include "lib/game/chess/mate/mate.h"
#include "lib/game/chess/mate/node_table.h"

/* Each real or abstract position that it looks at takes one from *nodes_left. */
enum mate_proof quick_proof_find(struct node_table *table, const struct chess *b,
                                 enum colour winner, uint64_t *nodes_left);

#endif
