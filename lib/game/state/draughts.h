/* What a draughts position consists of. lib/game/draughts/board.h gives the order of its bits. */
#ifndef LIB_GAME_STATE_DRAUGHTS_H
#define LIB_GAME_STATE_DRAUGHTS_H

#include <stdbool.h>
#include <stdint.h>

#include "lib/base/colour.h"

struct draughts_rules;

struct draughts {
    const struct draughts_rules *rules;
    uint64_t by_colour[COLOUR_COUNT];
    uint64_t kings;
    uint32_t plies; /* since the first player's first move */
    enum colour turn;
    bool king_lands_anywhere; /* even where it cannot go on, when it could elsewhere */
};

#endif
