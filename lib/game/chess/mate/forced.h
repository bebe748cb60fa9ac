/* Mates that no defence escapes, as US Chess asks for after a flag fall. */
#ifndef LIB_GAME_CHESS_MATE_FORCED_H
#define LIB_GAME_CHESS_MATE_FORCED_H

#include "lib/game/chess/board/board.h"

/*
 * Whether a search of about `budget_nodes` positions finds one. If not, there is none within
 * *searched_moves moves of the winner.
 */
bool mate_is_forced(const struct chess *b, enum colour winner, uint64_t budget_nodes,
                    int *searched_moves);

#endif
