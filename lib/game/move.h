/* A move of any game, once it is known to be legal. */
#ifndef LIB_GAME_MOVE_H
#define LIB_GAME_MOVE_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

#include "lib/base/random.h"
#include "lib/game/square_set.h"
#include "lib/game/state/piece.h"

enum move_flag {
    MOVE_CAPTURE = 1 << 0,
    MOVE_PROMOTION = 1 << 1, /* or crowning */
    MOVE_ADVANCE = 1 << 2,   /* a pawn or a man moves */
    MOVE_CASTLE = 1 << 3,    /* `to` is the rook's square */
    MOVE_EN_PASSANT = 1 << 4,
    MOVE_DROP = 1 << 5, /* a piece comes onto the board; `from` equals `to` */
};

/* Squares are numbered by each game for itself, below MAX_SQUARES; see `locate` in game.h. */
struct move {
    uint64_t taken; /* what it takes, in the game's own encoding; others ask `move_squares` */
    uint8_t from;
    uint8_t to;
    uint8_t piece;   /* enum piece: what moves */
    uint8_t becomes; /* enum piece: what arrives */
    uint8_t flags;   /* enum move_flag */
    uint8_t player;  /* enum colour: who moves, by the colour that they had at the start */
};

static_assert(sizeof(struct move) <= 16, "lines and searches keep moves by the million");

/* No position that we accept has more legal moves. */
enum {
    MAX_MOVES = 512
};

/* For two moves of one position. */
static inline bool move_equal(struct move a, struct move b)
{
    return a.from == b.from && a.to == b.to && a.taken == b.taken && a.becomes == b.becomes;
}

/* Equal for moves that are move_equal(), and otherwise almost never. */
static inline uint64_t move_hash(struct move move)
{
    return move.taken ^ random_mix((uint64_t)(move.from | move.to << 8 | move.becomes << 16));
}

static inline bool move_is_capture(struct move move)
{
    return move.flags & MOVE_CAPTURE;
}

/* The squares that a move concerns, as a board shows them. */
struct move_squares {
    int from;
    int to; /* where the piece lands; the king, in castling */
    struct square_set taken;
};

#endif
