#include "lib/game/chess/explain.h"

#include "lib/game/chess/board/moves.h"

/* Continues the message with "the knight on f6". */
static void name_piece(const struct chess *b, int square, struct finding *why)
{
    legacy_finding_append(why, "the %s on %s", piece_name(chess_piece_at(b, square)),
                          square_name(square).text);
}

static void explain_king_safety(const struct chess *b, struct move move, struct finding *why)
{
    uint64_t threats = chess_threats_after(b, move);
    uint64_t unanswered = threats & chess_checkers(b, b->turn);

    if (move.piece == KING) {
        legacy_finding_append(why, "on %s the king would be in check from ",
                              square_name(move.to).text);
    } else if (unanswered) {
        legacy_finding_append(why, "it leaves the king in check from ");
        threats = unanswered;
    } else {
        name_piece(b, move.from, why);
        legacy_finding_append(why, " is pinned by ");
    }
    name_piece(b, bits_first(threats), why);
}

static void explain_blocked(const struct chess *b, int from, uint64_t blockers, struct finding *why)
{
    name_piece(b, from, why);
    legacy_finding_append(why, " is blocked by ");
    name_piece(b, blockers > bit(from) ? bits_first(blockers) : bits_last(blockers), why);
}

static bool explain_pawn(const struct chess *b, uint64_t pawns, int to, struct finding *why)
{
    enum colour them = colour_other(b->turn);
    uint64_t behind = step_forward(them, bit(to));
    uint64_t at_home = step_forward(them, behind) & step_forward(b->turn, home_rank(b->turn));
    uint64_t pusher = pawns & behind ? behind : pawns & at_home;

    if (pusher) {
        explain_blocked(b, bits_first(pusher), chess_occupied(b) & (bit(to) | behind) & ~pusher,
                        why);
        return true;
    }
    if (!(pawns & pawn_attacks(them, to)))
        return false;
    legacy_finding_append(why, "there is nothing to capture on %s", square_name(to).text);
    if (behind & chess_pieces(b, them, PAWN) && square_rank(to) == (them == BLACK ? 5 : 2))
        legacy_finding_append(why, ", and en passant is allowed only right after the double step");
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
        legacy_finding_append(why, "no %s %s can reach %s", colour_name(b->turn), piece_name(piece),
                              square_name(to).text);
    } else {
        name_piece(b, bits_first(own), why);
        legacy_finding_append(why, " cannot reach %s", square_name(to).text);
    }
}

static void explain_absence(const struct chess *b, enum piece piece, uint64_t named,
                            struct finding *why)
{
    struct square_name first = square_name(bits_first(named));

    legacy_finding_append(why, "%s has no %s", colour_title(b->turn), piece_name(piece));
    if (!bits_several(named))
        legacy_finding_append(why, " on %s", first.text);
    else if (named == FILE_A << bits_first(named))
        legacy_finding_append(why, " on the %c-file", first.text[0]);
    else if (bits_count(named) == 8)
        legacy_finding_append(why, " on rank %c", first.text[1]);
}

/* Starts the message. True if the game is over, which says it all. */
static bool begin(const struct chess *b, struct finding *why)
{
    legacy_finding_set(why, FINDING_ILLEGAL_MOVE, "%s", "");
    if (chess_has_move(b))
        return false;
    legacy_finding_append(why, "the game is over: %s is %s", colour_title(b->turn),
                          chess_checkers(b, b->turn) ? "checkmated" : "stalemated");
    return true;
}

void explain_step(const struct chess *b, enum piece piece, uint64_t named, int to,
                  struct finding *why)
{
    if (begin(b, why))
        return;

    uint64_t own = piece == NO_PIECE ? 0 : chess_pieces(b, b->turn, piece) & named;
    uint64_t origins = own ? chess_origins(b, piece, to) & named : 0;
    if (!own)
        explain_absence(b, piece, named, why);
    else if (b->by_colour[b->turn] & bit(to))
        legacy_finding_append(why, "%s's own %s is on %s", colour_title(b->turn),
                              piece_name(chess_piece_at(b, to)), square_name(to).text);
    else if (b->by_piece[KING] & bit(to))
        legacy_finding_append(why, "the king on %s cannot be captured", square_name(to).text);
    else if (origins)
        explain_king_safety(b, chess_move(b, piece, bits_first(origins), to, piece), why);
    else
        explain_out_of_reach(b, piece, own, to, why);
}

void explain_ambiguity(const struct chess *b, enum piece piece, uint64_t origins, int to,
                       struct finding *why)
{
    int count = bits_count(origins);
    struct buffer text = {0};

    for (int i = 0; i < 64; i++) {
        int from = square_at(i / 8, i % 8);

        if (!(origins & bit(from)))
            continue;
        origins ^= bit(from);
        if (text.len)
            buffer_add_string(&text, origins ? ", " : " or ");
        san_write(b, chess_move(b, piece, from, to, piece), (struct notation){0}, &text);
    }
    legacy_finding_set(why, FINDING_AMBIGUOUS_MOVE, "%s %ss can go to %s: %s",
                       count == 2 ? "two" : "several", piece_name(piece), square_name(to).text,
                       buffer_string(&text));
    buffer_free(&text);
}

/* A game from a set-up does not tell what has moved before it. */
static const char *why_no_right(const struct chess *b, bool kingside)
{
    uint64_t home = home_rank(b->turn);
    uint64_t king = chess_pieces(b, b->turn, KING);
    uint64_t side = kingside ? ~(king - 1) : king - 1;
    uint64_t rooks = chess_pieces(b, b->turn, ROOK) & home & side;

    if (b->king_has_moved[b->turn] || !(king & home & (b->is_960 ? UINT64_MAX : FILE_A << 4)))
        return "the king has moved";
    if (!(rooks & (b->is_960 ? UINT64_MAX : FILE_A | FILE_H)))
        return "that rook has moved, or is gone";
    return b->castling & home ? "that rook has moved" : "the right to castle on that side is lost";
}

void explain_castling(const struct chess *b, bool kingside, uint64_t rook, struct finding *why)
{
    if (begin(b, why))
        return;

    legacy_finding_append(why, "%s cannot castle: ", colour_title(b->turn));
    if (!rook) {
        legacy_finding_append(why, "%s", why_no_right(b, kingside));
        return;
    }

    int square;
    enum castling_obstacle obstacle =
        chess_castling_obstacle(b, chess_castling_move(b, bits_first(rook)), &square);
    if (obstacle == CASTLING_BLOCKED) {
        name_piece(b, square, why);
        legacy_finding_append(why, " is in the way");
    } else if (obstacle == CASTLING_IN_CHECK) {
        legacy_finding_append(why, "the king is in check from ");
        name_piece(b, bits_first(chess_checkers(b, b->turn)), why);
    } else {
        uint64_t attackers =
            chess_attackers(b, square, colour_other(b->turn), chess_occupied(b) & ~rook);

        name_piece(b, bits_first(attackers), why);
        legacy_finding_append(why, " attacks %s", square_name(square).text);
    }
}
