/* A move of any game, once it is known to be legal. */
#ifndef LIB_GAME_MOVE_H
#define LIB_GAME_MOVE_H

#include <stdbool.h>
#include <stdint.h>

enum piece {
    PAWN,
    KNIGHT,
    BISHOP,
    ROOK,
    QUEEN,
    KING,
    MAN,
    DRAUGHTS_KING,
    NO_PIECE,
};

enum move_flag {
    MOVE_CAPTURE = 1 << 0,
    MOVE_PROMOTION = 1 << 1, /* or crowning */
    MOVE_ADVANCE = 1 << 2,   /* a pawn or a man moves */
    MOVE_CASTLE = 1 << 3,    /* `to` is the rook's square */
    MOVE_EN_PASSANT = 1 << 4,
    MOVE_DROP = 1 << 5, /* a piece comes onto the board; `from` equals `to` */
};

/* Squares are numbered by each game for itself, below 64; see `locate` in game.h. */
struct move {
    uint64_t taken; /* the squares of the pieces that it takes */
    uint8_t from;
    uint8_t to;
    uint8_t piece;   /* enum piece: what moves */
    uint8_t becomes; /* enum piece: what arrives */
    uint8_t flags;   /* enum move_flag */
    uint8_t player;  /* enum colour: who moves, by the colour that they had at the start */
};

/* No position that we accept has more legal moves. */
enum {
    MAX_MOVES = 512
};

/* For two moves of one position. */
static inline bool move_equal(struct move a, struct move b)
{
    return a.from == b.from && a.to == b.to && a.taken == b.taken && a.becomes == b.becomes;
}

#endif
