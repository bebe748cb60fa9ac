/* Reads and plays draughts moves in the standard spelling, fast; see `play_plain` in game.h. */
#ifndef LIB_GAME_DRAUGHTS_PLAIN_H
#define LIB_GAME_DRAUGHTS_PLAIN_H

#include "lib/game/draughts/board.h"
#include "lib/game/move.h"

size_t draughts_play_plain(struct draughts *b, const struct slice *texts, size_t count,
                           struct move *out);

#endif
