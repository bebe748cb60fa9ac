#include "lib/game/chess/explain.h"

#include "lib/game/chess/board/moves.h"

MESSAGE(MSG_OVER_BY_MATE, "the game is over: {side} is checkmated");
MESSAGE(MSG_OVER_BY_STALEMATE, "the game is over: {side} is stalemated");
MESSAGE(MSG_KING_INTO_CHECK, "on {to} the king would be in check from the {piece} on {square}");
MESSAGE(MSG_KING_LEFT_IN_CHECK, "it leaves the king in check from the {piece} on {square}");
MESSAGE(MSG_PIECE_IS_PINNED, "the {piece} on {from} is pinned by the {pinner} on {square}");
MESSAGE(MSG_PIECE_IS_BLOCKED, "the {piece} on {from} is blocked by the {blocker} on {square}");
MESSAGE(MSG_NOTHING_TO_CAPTURE, "there is nothing to capture on {square}");
MESSAGE(MSG_EN_PASSANT_TOO_LATE, "there is nothing to capture on {square}, and en passant is "
                                 "allowed only right after the double step");
MESSAGE(MSG_NO_PIECE_REACHES, "no {colour} {piece} can reach {to}");
MESSAGE(MSG_PIECE_CANNOT_REACH, "the {piece} on {from} cannot reach {to}");
MESSAGE(MSG_NO_SUCH_PIECE, "{side} has no {piece}");
MESSAGE(MSG_NO_SUCH_PIECE_ON_SQUARE, "{side} has no {piece} on {square}");
MESSAGE(MSG_NO_SUCH_PIECE_ON_FILE, "{side} has no {piece} on the {file}-file");
MESSAGE(MSG_NO_SUCH_PIECE_ON_RANK, "{side} has no {piece} on rank {rank}");
MESSAGE(MSG_OWN_PIECE_ON_TARGET, "{side}'s own {piece} is on {square}");
MESSAGE(MSG_KING_NOT_CAPTURED, "the king on {square} cannot be captured");

MESSAGE(MSG_TWO_PIECES_FIT, "two {pieces} can go to {square}: {moves}");
MESSAGE(MSG_SEVERAL_PIECES_FIT, "several {pieces} can go to {square}: {moves}");
MESSAGE(MSG_PIECES_PAWNS, "pawns");
MESSAGE(MSG_PIECES_KNIGHTS, "knights");
MESSAGE(MSG_PIECES_BISHOPS, "bishops");
MESSAGE(MSG_PIECES_ROOKS, "rooks");
MESSAGE(MSG_PIECES_QUEENS, "queens");
MESSAGE(MSG_PIECES_KINGS, "kings");

MESSAGE(MSG_CASTLING_KING_MOVED, "{side} cannot castle: the king has moved");
MESSAGE(MSG_CASTLING_ROOK_GONE, "{side} cannot castle: that rook has moved, or is gone");
MESSAGE(MSG_CASTLING_ROOK_MOVED, "{side} cannot castle: that rook has moved");
MESSAGE(MSG_CASTLING_RIGHT_LOST, "{side} cannot castle: the right to castle on that side is lost");
MESSAGE(MSG_CASTLING_BLOCKED, "{side} cannot castle: the {piece} on {square} is in the way");
MESSAGE(MSG_CASTLING_IN_CHECK,
        "{side} cannot castle: the king is in check from the {piece} on {square}");
MESSAGE(MSG_CASTLING_ATTACKED, "{side} cannot castle: the {piece} on {from} attacks {square}");

#define refuse(why, ...) finding_set(why, FINDING_ILLEGAL_MOVE, __VA_ARGS__)

static const struct message_code *word_at(const struct chess *b, int square)
{
    return piece_word(chess_piece_at(b, square));
}

static void explain_king_safety(const struct chess *b, struct move move, struct finding *why)
{
    uint64_t threats = chess_threats_after(b, move);
    uint64_t unanswered = move.piece == KING ? 0 : threats & chess_checkers(b, b->turn);
    int attacker = bits_first(unanswered ? unanswered : threats);

    if (move.piece == KING)
        refuse(why, MSG_KING_INTO_CHECK, square_name(move.to).text, word_at(b, attacker),
               square_name(attacker).text);
    else if (unanswered)
        refuse(why, MSG_KING_LEFT_IN_CHECK, word_at(b, attacker), square_name(attacker).text);
    else
        refuse(why, MSG_PIECE_IS_PINNED, word_at(b, move.from), square_name(move.from).text,
               word_at(b, attacker), square_name(attacker).text);
}

static void explain_blocked(const struct chess *b, int from, uint64_t blockers, struct finding *why)
{
    int nearest = blockers > bit(from) ? bits_first(blockers) : bits_last(blockers);

    refuse(why, MSG_PIECE_IS_BLOCKED, word_at(b, from), square_name(from).text, word_at(b, nearest),
           square_name(nearest).text);
}

static bool explain_pawn(const struct chess *b, uint64_t pawns, int to, struct finding *why)
{
    enum colour them = colour_other(b->turn);
    uint64_t behind = step_forward(them, bit(to));
    uint64_t at_home = step_forward(them, behind) & step_forward(b->turn, home_rank(b->turn));
    uint64_t pusher = pawns & behind ? behind : pawns & at_home;
    bool has_passed =
        behind & chess_pieces(b, them, PAWN) && square_rank(to) == (them == BLACK ? 5 : 2);

    if (pusher) {
        explain_blocked(b, bits_first(pusher), chess_occupied(b) & (bit(to) | behind) & ~pusher,
                        why);
        return true;
    }
    if (!(pawns & pawn_attacks(them, to)))
        return false;
    refuse(why, has_passed ? MSG_EN_PASSANT_TOO_LATE : MSG_NOTHING_TO_CAPTURE,
           square_name(to).text);
    return true;
}

static void explain_out_of_reach(const struct chess *b, enum piece piece, uint64_t own, int to,
                                 struct finding *why)
{
    uint64_t in_line = piece == PAWN ? 0 : own & piece_attacks(piece, to, 0);

    if (piece == PAWN && explain_pawn(b, own, to, why))
        return;
    if (in_line) {
        int from = bits_first(in_line);

        explain_blocked(b, from, squares_between(from, to) & chess_occupied(b), why);
    } else if (bits_several(own)) {
        refuse(why, MSG_NO_PIECE_REACHES, colour_adjective(b->turn), piece_word(piece),
               square_name(to).text);
    } else {
        refuse(why, MSG_PIECE_CANNOT_REACH, piece_word(piece), square_name(bits_first(own)).text,
               square_name(to).text);
    }
}

static void explain_absence(const struct chess *b, enum piece piece, uint64_t named,
                            struct finding *why)
{
    const struct message_code *side = colour_word(b->turn);
    struct square_name first = square_name(bits_first(named));

    if (!bits_several(named))
        refuse(why, MSG_NO_SUCH_PIECE_ON_SQUARE, side, piece_word(piece), first.text);
    else if (named == FILE_A << bits_first(named))
        refuse(why, MSG_NO_SUCH_PIECE_ON_FILE, side, piece_word(piece), first.text[0]);
    else if (bits_count(named) == 8)
        refuse(why, MSG_NO_SUCH_PIECE_ON_RANK, side, piece_word(piece), first.text[1]);
    else
        refuse(why, MSG_NO_SUCH_PIECE, side, piece_word(piece));
}

/* True if the game is over, which is then the whole explanation. */
static bool explain_game_over(const struct chess *b, struct finding *why)
{
    if (chess_has_move(b))
        return false;
    refuse(why, chess_checkers(b, b->turn) ? MSG_OVER_BY_MATE : MSG_OVER_BY_STALEMATE,
           colour_word(b->turn));
    return true;
}

void explain_step(const struct chess *b, enum piece piece, uint64_t named, int to,
                  struct finding *why)
{
    if (explain_game_over(b, why))
        return;

    uint64_t own = piece == NO_PIECE ? 0 : chess_pieces(b, b->turn, piece) & named;
    uint64_t origins = own ? chess_origins(b, piece, to) & named : 0;
    if (!own)
        explain_absence(b, piece, named, why);
    else if (b->by_colour[b->turn] & bit(to))
        refuse(why, MSG_OWN_PIECE_ON_TARGET, colour_word(b->turn), word_at(b, to),
               square_name(to).text);
    else if (b->by_piece[KING] & bit(to))
        refuse(why, MSG_KING_NOT_CAPTURED, square_name(to).text);
    else if (origins)
        explain_king_safety(b, chess_move(b, piece, bits_first(origins), to, piece), why);
    else
        explain_out_of_reach(b, piece, own, to, why);
}

void explain_ambiguity(const struct chess *b, enum piece piece, uint64_t origins, int to,
                       struct finding *why)
{
    static const struct message_code *const plurals[CHESS_PIECE_COUNT] = {
        MSG_PIECES_PAWNS, MSG_PIECES_KNIGHTS, MSG_PIECES_BISHOPS,
        MSG_PIECES_ROOKS, MSG_PIECES_QUEENS,  MSG_PIECES_KINGS,
    };
    size_t count = (size_t)bits_count(origins), listed = 0;
    struct buffer text = {0};
    struct message moves = {0};

    for (int i = 0; i < 64; i++) {
        int from = square_at(i / 8, i % 8);

        if (!(origins & bit(from)))
            continue;
        buffer_clear(&text);
        san_write(b, chess_move(b, piece, from, to, piece), (struct notation){0}, &text);
        message_append_item(&moves, LIST_OR, listed, count, &text);
        listed++;
    }
    finding_set(why, FINDING_AMBIGUOUS_MOVE,
                count == 2 ? MSG_TWO_PIECES_FIT : MSG_SEVERAL_PIECES_FIT, plurals[piece],
                square_name(to).text, &moves);
    buffer_free(&text);
}

/* A game from a set-up does not tell what has moved before it. */
static const struct message_code *why_no_right(const struct chess *b, bool kingside)
{
    uint64_t home = home_rank(b->turn);
    uint64_t king = chess_pieces(b, b->turn, KING);
    uint64_t side = kingside ? ~(king - 1) : king - 1;
    uint64_t rooks = chess_pieces(b, b->turn, ROOK) & home & side;

    if (b->king_has_moved[b->turn] || !(king & home & (b->is_960 ? UINT64_MAX : FILE_A << 4)))
        return MSG_CASTLING_KING_MOVED;
    if (!(rooks & (b->is_960 ? UINT64_MAX : FILE_A | FILE_H)))
        return MSG_CASTLING_ROOK_GONE;
    return b->castling & home ? MSG_CASTLING_ROOK_MOVED : MSG_CASTLING_RIGHT_LOST;
}

void explain_castling(const struct chess *b, bool kingside, uint64_t rook, struct finding *why)
{
    const struct message_code *side = colour_word(b->turn);

    if (explain_game_over(b, why))
        return;
    if (!rook) {
        refuse(why, why_no_right(b, kingside), side);
        return;
    }

    int square;
    enum castling_obstacle obstacle =
        chess_castling_obstacle(b, chess_castling_move(b, bits_first(rook)), &square);
    if (obstacle == CASTLING_BLOCKED) {
        refuse(why, MSG_CASTLING_BLOCKED, side, word_at(b, square), square_name(square).text);
    } else if (obstacle == CASTLING_IN_CHECK) {
        int checker = bits_first(chess_checkers(b, b->turn));

        refuse(why, MSG_CASTLING_IN_CHECK, side, word_at(b, checker), square_name(checker).text);
    } else {
        int attacker = bits_first(
            chess_attackers(b, square, colour_other(b->turn), chess_occupied(b) & ~rook));

        refuse(why, MSG_CASTLING_ATTACKED, side, word_at(b, attacker), square_name(attacker).text,
               square_name(square).text);
    }
}
