/* What a chess position consists of. Its functions are in lib/game/chess/board/. */
#ifndef LIB_GAME_STATE_CHESS_H
#define LIB_GAME_STATE_CHESS_H

#include <stdbool.h>
#include <stdint.h>

#include "lib/base/colour.h"
#include "lib/game/state/piece.h"

enum {
    CHESS_PIECE_COUNT = KING + 1
};

/* Each set of squares has a bit for each, from a1 to h8. Each side has exactly one king. */
struct chess {
    uint64_t by_piece[CHESS_PIECE_COUNT];
    uint64_t by_colour[COLOUR_COUNT];
    uint64_t castling;   /* the rooks that may still castle */
    uint64_t en_passant; /* the square that a pawn has just passed, even if nothing can take */
    uint32_t reversible_plies;
    uint32_t move_number;
    enum colour turn;
    bool king_has_moved[COLOUR_COUNT]; /* as far as is known; only to explain a refusal */
    bool is_960;                       /* changes only how castling is written */
};

#endif
