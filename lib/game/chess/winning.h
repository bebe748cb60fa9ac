/* Whether a side can still win at chess: lib/game/winning.h, answered by the search in mate/. */
#ifndef LIB_GAME_CHESS_WINNING_H
#define LIB_GAME_CHESS_WINNING_H

#include "lib/game/winning.h"

extern const struct winning_ops chess_winning_ops;

#endif
