/* Whether a mating net (a check with every flight covered) fits into an abstract position. */
#ifndef LIB_GAME_CHESS_MATE_MATING_NET_H
#define LIB_GAME_CHESS_MATE_MATING_NET_H

#include "lib/game/chess/mate/abstract_position.h"

/*
 * False only if the side to move is mated in no position of `s` that has its king on one of
 * `checked`.
 */
bool mating_net_is_possible(const struct abstract_position *s, uint64_t checked);

#endif
