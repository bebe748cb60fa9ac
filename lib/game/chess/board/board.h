/* A chess position on bitboards. Square 0 is a1, 7 is h1 and 63 is h8. */
#ifndef LIB_GAME_CHESS_BOARD_BOARD_H
#define LIB_GAME_CHESS_BOARD_BOARD_H

#include "lib/base/bits.h"
#include "lib/base/colour.h"
#include "lib/base/compiler.h"
#include "lib/game/chess/board/attacks.h"
#include "lib/game/move.h"
#include "lib/game/state/chess.h"

static inline uint64_t chess_occupied(const struct chess *b)
{
    return b->by_colour[WHITE] | b->by_colour[BLACK];
}

static inline uint64_t chess_pieces(const struct chess *b, enum colour colour, enum piece piece)
{
    return b->by_colour[colour] & b->by_piece[piece];
}

static inline int chess_king(const struct chess *b, enum colour colour)
{
    return bits_first(chess_pieces(b, colour, KING));
}

static inline enum piece chess_piece_at(const struct chess *b, int square)
{
    for (enum piece piece = PAWN; piece <= KING; piece++)
        if (b->by_piece[piece] & bit(square))
            return piece;
    return NO_PIECE;
}

/* The pieces of colour `by` that attack `square` when `occupied` are in the way. */
static ALWAYS_INLINE uint64_t chess_attackers(const struct chess *b, int square, enum colour by,
                                              uint64_t occupied)
{
    const uint64_t *pieces = b->by_piece;

    return b->by_colour[by] &
           ((pawn_attacks(colour_other(by), square) & pieces[PAWN]) |
            (knight_attacks(square) & pieces[KNIGHT]) | (king_attacks(square) & pieces[KING]) |
            (bishop_attacks(square, occupied) & (pieces[BISHOP] | pieces[QUEEN])) |
            (rook_attacks(square, occupied) & (pieces[ROOK] | pieces[QUEEN])));
}

/* The pieces that check the king of `colour`. */
uint64_t chess_checkers(const struct chess *b, enum colour colour);

/* The pieces that would attack the mover's king after `move`, which is not castling. */
uint64_t chess_threats_after(const struct chess *b, struct move move);

/* Fills in a move of the side to move, other than castling. It does not test that it is legal. */
static inline struct move chess_move(const struct chess *b, enum piece piece, int from, int to,
                                     enum piece becomes)
{
    bool en_passant = (piece == PAWN) & ((b->en_passant & bit(to)) != 0);
    uint64_t taken = bit(en_passant ? to ^ 8 : to) & b->by_colour[colour_other(b->turn)];

    return (struct move){
        .taken = taken,
        .from = (uint8_t)from,
        .to = (uint8_t)to,
        .piece = (uint8_t)piece,
        .becomes = (uint8_t)becomes,
        .flags = (uint8_t)((taken != 0) * MOVE_CAPTURE | (becomes != piece) * MOVE_PROMOTION |
                           (piece == PAWN) * MOVE_ADVANCE | en_passant * MOVE_EN_PASSANT),
        .player = (uint8_t)b->turn,
    };
}

/* chess_play() for a move that is not castling, for the loops that want it inlined. */
static ALWAYS_INLINE void chess_play_step(struct chess *b, struct move move)
{
    enum colour us = b->turn;
    uint64_t from = bit(move.from);
    uint64_t to = bit(move.to);
    bool double_step = (move.piece == PAWN) & ((move.from ^ move.to) == 16);

    for (enum piece piece = PAWN; piece <= KING; piece++)
        b->by_piece[piece] &= ~(move.taken | from);
    b->by_piece[move.becomes] |= to;
    b->by_colour[colour_other(us)] &= ~move.taken;
    b->by_colour[us] = (b->by_colour[us] & ~from) | to;
    b->castling &= ~(from | to | (home_rank(us) & (0 - (uint64_t)(move.piece == KING))));
    b->en_passant = (uint64_t)double_step << (move.to ^ 8);
    b->reversible_plies = (b->reversible_plies + 1) * !(move.flags & (MOVE_CAPTURE | MOVE_ADVANCE));
    b->king_has_moved[us] |= move.piece == KING;
    b->move_number += us == BLACK;
    b->turn = colour_other(us);
}

/* `move` is legal, or a drop on a free square. */
void chess_play(struct chess *b, struct move move);

/* Hands the turn to the other side without a move. */
void chess_pass(struct chess *b);

/* Where king and rook stand after a castling move. */
int chess_castled_king(struct move move);
int chess_castled_rook(struct move move);

/* `en_passant` if the capture is legal, else empty. */
uint64_t chess_legal_en_passant(const struct chess *b);

/* Equal for positions that are the same under article 9.2 of the Laws. */
uint64_t chess_hash(const struct chess *b);

#endif
