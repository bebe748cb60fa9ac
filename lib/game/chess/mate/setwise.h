/* Moves and attacks of whole sets of squares at once. */
#ifndef LIB_GAME_CHESS_MATE_SETWISE_H
#define LIB_GAME_CHESS_MATE_SETWISE_H

#include "lib/game/chess/board/board.h"

static inline uint64_t setwise_sideways(uint64_t squares)
{
    return (squares & ~FILE_A) >> 1 | (squares & ~FILE_H) << 1;
}

static inline uint64_t setwise_pawns(enum colour colour, uint64_t squares)
{
    return step_forward(colour, setwise_sideways(squares));
}

/* Where a piece that is not a pawn gets from any of `squares` by its shortest move. */
static ALWAYS_INLINE uint64_t setwise_step(enum piece piece, uint64_t squares)
{
    uint64_t beside = setwise_sideways(squares);
    uint64_t diagonal = beside << 8 | beside >> 8;
    uint64_t straight = beside | squares << 8 | squares >> 8;

    if (piece == KNIGHT) {
        uint64_t two_off =
            (squares & ~(FILE_A | FILE_A << 1)) >> 2 | (squares & ~(FILE_H | FILE_H >> 1)) << 2;

        return beside << 16 | beside >> 16 | two_off << 8 | two_off >> 8;
    }
    return (piece == ROOK ? 0 : diagonal) | (piece == BISHOP ? 0 : straight);
}

/* `squares`, and all that the piece reaches from them by any number of moves over `open`. */
static inline uint64_t setwise_flood(enum piece piece, uint64_t squares, uint64_t open)
{
    for (uint64_t fresh = squares; fresh; squares |= fresh)
        fresh = setwise_step(piece, fresh) & open & ~squares;
    return squares;
}

/* What the men of `colour` other than its king attack, with `occupied` in the way. */
static inline uint64_t setwise_attacks(const struct chess *b, enum colour colour, uint64_t occupied)
{
    uint64_t queens = chess_pieces(b, colour, QUEEN);
    uint64_t attacks = setwise_pawns(colour, chess_pieces(b, colour, PAWN)) |
                       setwise_step(KNIGHT, chess_pieces(b, colour, KNIGHT));

    for (uint64_t men = chess_pieces(b, colour, BISHOP) | queens; men;)
        attacks |= bishop_attacks(bits_pop(&men), occupied);
    for (uint64_t men = chess_pieces(b, colour, ROOK) | queens; men;)
        attacks |= rook_attacks(bits_pop(&men), occupied);
    return attacks;
}

#endif
