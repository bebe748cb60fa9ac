/* Counts move paths: the usual test of a move generator. */
#ifndef LIB_GAME_PERFT_H
#define LIB_GAME_PERFT_H

#include "lib/game/game.h"

enum {
    MAX_PERFT_DEPTH = 30
};

/*
 * The number of move paths of that length. Draws are ignored, and no card is played. Takes up to
 * 32 MiB to remember the positions that it has counted, and does without if there is none.
 */
uint64_t position_perft(const struct position *pos, int depth);

#endif
