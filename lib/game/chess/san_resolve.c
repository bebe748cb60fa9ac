/* From what a chess move says to the move: back from the target square to the piece. */
#include "lib/game/chess/san.h"

#include "lib/game/chess/board/moves.h"
#include "lib/game/chess/explain.h"

MESSAGE(MSG_PROMOTION_NOT_DUE, "only a pawn on the last rank is promoted");
MESSAGE(MSG_PROMOTION_NOT_NAMED, "the move does not say what the pawn on {square} becomes");
MESSAGE(MSG_PROMOTION_TO_WRONG_PIECE, "a pawn cannot become a {piece}");
MESSAGE(MSG_NO_DROPS_IN_CHESS, "no piece comes back onto the board in chess");
MESSAGE(MSG_NO_CHESS_MOVE, "this cannot be read as a chess move");

static bool resolve_castling(const struct chess *b, bool kingside, struct move *out,
                             struct finding *why)
{
    uint64_t below_king = chess_pieces(b, b->turn, KING) - 1;
    uint64_t rook = b->castling & home_rank(b->turn) & (kingside ? ~below_king : below_king);
    int square;

    if (rook) {
        *out = chess_castling_move(b, bits_first(rook));
        if (chess_castling_obstacle(b, *out, &square) == CASTLING_OPEN)
            return true;
    }
    if (why)
        explain_castling(b, kingside, rook, why);
    return false;
}

/* Engines write castling as the king's leap, or as the king taking its own rook. */
static bool is_castling_by_squares(const struct chess *b, const struct san *san, uint64_t named)
{
    int king = chess_king(b, b->turn);
    uint64_t both = bit(king) | bit(san->to);

    if (named != bit(king) || (both & home_rank(b->turn)) != both)
        return false;
    if (b->castling & bit(san->to))
        return true;
    if (!b->is_960 && square_file(king) != 4)
        return false;
    return !(king_attacks(king) & bit(san->to)) && san->to != king &&
           san->to == chess_castled_king(chess_castling_move(b, san->to));
}

/* The squares that the move may come from, by its hint. */
static uint64_t named_origins(const struct san *san)
{
    uint64_t named = UINT64_MAX;

    if (san->from_file >= 0)
        named &= FILE_A << san->from_file;
    else if (san->piece == PAWN && san->capture_sign)
        named &= ~(FILE_A << square_file(san->to));
    else if (san->piece == PAWN)
        named &= FILE_A << square_file(san->to);
    if (san->from_rank >= 0)
        named &= RANK_1 << 8 * san->from_rank;
    return named;
}

static uint64_t legal_origins(const struct chess *b, enum piece piece, uint64_t named, int to)
{
    uint64_t legal = 0;

    for (uint64_t rest = chess_origins(b, piece, to) & named; rest;) {
        int from = bits_pop(&rest);

        if (!chess_threats_after(b, chess_move(b, piece, from, to, piece)))
            legal |= bit(from);
    }
    return legal;
}

static bool check_promotion(const struct chess *b, const struct san *san, enum piece piece,
                            struct finding *why)
{
    bool promotes = piece == PAWN && home_rank(colour_other(b->turn)) & bit(san->to);

    if (!promotes)
        return san->becomes == NO_PIECE ||
               finding_set(why, FINDING_ILLEGAL_MOVE, MSG_PROMOTION_NOT_DUE);
    if (san->becomes == NO_PIECE)
        return finding_set(why, FINDING_AMBIGUOUS_MOVE, MSG_PROMOTION_NOT_NAMED,
                           square_name(san->to).text);
    return (san->becomes >= KNIGHT && san->becomes <= QUEEN) ||
           finding_set(why, FINDING_ILLEGAL_MOVE, MSG_PROMOTION_TO_WRONG_PIECE,
                       piece_word(san->becomes));
}

bool san_resolve(const struct chess *b, const struct san *san, struct move *out,
                 struct finding *why)
{
    if (san->form == SAN_DROP)
        return finding_set(why, FINDING_ILLEGAL_MOVE, MSG_NO_DROPS_IN_CHESS);
    if (san->form != SAN_STEP)
        return resolve_castling(b, san->form == SAN_CASTLE_SHORT, out, why);

    uint64_t named = named_origins(san);
    enum piece piece = san->piece;
    if (piece == NO_PIECE && named & b->by_colour[b->turn])
        piece = chess_piece_at(b, bits_first(named));
    if (piece == KING && san->becomes == NO_PIECE && is_castling_by_squares(b, san, named))
        return resolve_castling(b, bit(san->to) > named, out, why);

    uint64_t origins = piece == NO_PIECE ? 0 : legal_origins(b, piece, named, san->to);
    if (!origins || bits_several(origins)) {
        if (why && origins)
            explain_ambiguity(b, piece, origins, san->to, why);
        else if (why)
            explain_step(b, piece, named, san->to, why);
        return false;
    }
    if (!check_promotion(b, san, piece, why))
        return false;
    *out = chess_move(b, piece, bits_first(origins), san->to,
                      san->becomes == NO_PIECE ? piece : san->becomes);
    return true;
}

bool san_read(const struct chess *b, struct slice text, enum letters letters, struct move *out,
              struct finding *why)
{
    struct san san;

    if (!san_parse(text, letters, &san))
        return finding_set(why, FINDING_UNREADABLE_MOVE, MSG_NO_CHESS_MOVE);
    return san_resolve(b, &san, out, why);
}
