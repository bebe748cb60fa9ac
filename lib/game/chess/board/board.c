#include "lib/game/chess/board/board.h"

#include "lib/base/random.h"

enum {
    FILE_OF_C = 2,
    FILE_OF_D = 3,
    FILE_OF_F = 5,
    FILE_OF_G = 6,
};

uint64_t chess_checkers(const struct chess *b, enum colour colour)
{
    return chess_attackers(b, chess_king(b, colour), colour_other(colour), chess_occupied(b));
}

uint64_t chess_threats_after(const struct chess *b, struct move move)
{
    uint64_t occupied = (chess_occupied(b) & ~(bit(move.from) | move.taken)) | bit(move.to);
    int king = move.piece == KING ? move.to : chess_king(b, b->turn);

    return chess_attackers(b, king, colour_other(b->turn), occupied) & ~move.taken;
}

int chess_castled_king(struct move move)
{
    return square_at(move.to > move.from ? FILE_OF_G : FILE_OF_C, square_rank(move.from));
}

int chess_castled_rook(struct move move)
{
    return square_at(move.to > move.from ? FILE_OF_F : FILE_OF_D, square_rank(move.from));
}

static void castle(struct chess *b, struct move move)
{
    uint64_t king = bit(move.from) ^ bit(chess_castled_king(move));
    uint64_t rook = bit(move.to) ^ bit(chess_castled_rook(move));

    b->by_piece[KING] ^= king;
    b->by_piece[ROOK] ^= rook;
    b->by_colour[b->turn] ^= king ^ rook;
    b->castling &= ~home_rank(b->turn);
    b->king_has_moved[b->turn] = true;
    chess_pass(b);
}

void chess_play(struct chess *b, struct move move)
{
    if (move.flags & MOVE_CASTLE)
        castle(b, move);
    else
        chess_play_step(b, move);
}

void chess_pass(struct chess *b)
{
    b->en_passant = 0;
    b->reversible_plies++;
    b->move_number += b->turn == BLACK;
    b->turn = colour_other(b->turn);
}

uint64_t chess_legal_en_passant(const struct chess *b)
{
    if (!b->en_passant)
        return 0;

    int to = bits_first(b->en_passant);
    uint64_t pawns = pawn_attacks(colour_other(b->turn), to) & chess_pieces(b, b->turn, PAWN);
    while (pawns) {
        struct move move = chess_move(b, PAWN, bits_pop(&pawns), to, PAWN);

        if (move.taken && !chess_threats_after(b, move))
            return b->en_passant;
    }
    return 0;
}

uint64_t chess_hash(const struct chess *b)
{
    const uint64_t *pieces = b->by_piece;
    /* Three planes spell each square's piece; the rights fall on squares of their own. */
    const uint64_t planes[] = {
        pieces[PAWN] | pieces[BISHOP] | pieces[QUEEN],
        pieces[KNIGHT] | pieces[BISHOP] | pieces[KING],
        pieces[ROOK] | pieces[QUEEN] | pieces[KING],
        b->by_colour[WHITE],
        b->castling | chess_legal_en_passant(b) | (uint64_t)b->turn << 32,
    };
    uint64_t hash = 0;

    for (unsigned i = 0; i < sizeof(planes) / sizeof(planes[0]); i++)
        hash += random_mix(planes[i] + random_mix(i + 1));
    return hash;
}
