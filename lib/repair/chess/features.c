#include "lib/repair/chess/features.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/repair/chess/exchange.h"

/* What is the same for every move of a position. */
struct position_summary {
    const struct move_context *context;
    struct chess board;
    enum colour us;
    enum colour them;
    int phase;
    int flip; /* turns a square to the mover's point of view */
    uint64_t their_pawn_cover;
    uint64_t cover[COLOUR_COUNT];
    int stakes[64]; /* what they would win on each of our squares */
};

/* The squares that the pieces of `colour` attack. */
static uint64_t cover_of(const struct chess *b, enum colour colour, enum piece last_kind)
{
    uint64_t ahead = step_forward(colour, chess_pieces(b, colour, PAWN));
    uint64_t cover = (ahead & ~FILE_A) >> 1 | (ahead & ~FILE_H) << 1;

    for (enum piece piece = KNIGHT; piece <= last_kind; piece++)
        for (uint64_t own = chess_pieces(b, colour, piece); own;)
            cover |= piece_attacks(piece, bits_pop(&own), chess_occupied(b));
    return cover;
}

static int phase_of(const struct chess *b, struct turn turn)
{
    int pieces = bits_count(chess_occupied(b) & ~(b->by_piece[PAWN] | b->by_piece[KING]));

    if (pieces + bits_count(b->by_piece[QUEEN]) <= 6)
        return 2;
    return turn.number > 13 || pieces < 10;
}

static void summarise(const struct move_context *context, struct position_summary *s)
{
    const struct position *pos = context->position;
    struct turn turn = position_turn(pos);
    struct chess *b = &s->board;

    *s = (struct position_summary){
        context, {.turn = turn.colour}, turn.colour, colour_other(turn.colour)};
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        for (enum piece piece = PAWN; piece <= KING; piece++) {
            uint64_t squares = pos->game->ops->pieces(pos, colour, piece).words[0];

            b->by_piece[piece] |= squares;
            b->by_colour[colour] |= squares;
        }
    }
    s->phase = phase_of(b, turn);
    s->flip = s->us == WHITE ? 0 : 56;
    s->their_pawn_cover = cover_of(b, s->them, PAWN);
    s->cover[WHITE] = cover_of(b, WHITE, KING);
    s->cover[BLACK] = cover_of(b, BLACK, KING);
    for (uint64_t attacked = b->by_colour[s->us] & s->cover[s->them]; attacked;) {
        int square = bits_pop(&attacked);

        s->stakes[square] = exchange_gain(b, square, s->them);
    }
}

static int distance(int a, int b)
{
    int files = abs(square_file(a) - square_file(b));
    int ranks = abs(square_rank(a) - square_rank(b));

    return MAX(files, ranks);
}

static int stake_class(int pawns)
{
    return (pawns >= 1) + (pawns >= 2) + (pawns >= 4);
}

static int gain_class(int pawns)
{
    return GAINS / 2 + (pawns < 0 ? -stake_class(-pawns) : stake_class(pawns));
}

static void add_tactics(const struct position_summary *s, struct move move,
                        const struct chess *after, struct move_features *out)
{
    const struct move *last = &s->context->last;
    enum piece victim = move.taken ? chess_piece_at(&s->board, bits_first(move.taken)) : NO_PIECE;
    uint64_t ours = cover_of(after, s->us, KING);
    uint64_t theirs = cover_of(after, s->them, KING);
    int captures = move.taken != 0;
    int checks = (ours & chess_pieces(after, s->them, KING)) != 0;
    int lost = theirs & after->by_colour[s->us] & bit(move.to)
                   ? exchange_gain(after, move.to, s->them)
                   : 0;
    int gain = exchange_value(victim) - lost;

    if (captures)
        features_add(out, FEATURE_VICTIM, move.piece * KINDS + (int)victim);
    features_add(out, FEATURE_EXCHANGE, (captures * 2 + checks) * GAINS + gain_class(gain));
    if (captures && last->piece != NO_PIECE && last->to == move.to)
        features_add(out, FEATURE_RECAPTURE, (last->taken != 0) * GAINS + gain_class(gain));
    features_add(out, FEATURE_EXPOSURE,
                 (checks * 2 + captures) * STAKES +
                     stake_class(exchange_best_gain(after, theirs & ~bit(move.to), s->them)));
    features_add(out, FEATURE_THREAT,
                 (lost > 0) * STAKES + stake_class(exchange_best_gain(after, ours, s->us)));
    features_add(out, FEATURE_ESCAPE, move.piece * STAKES + stake_class(s->stakes[move.from]));
}

static int pawns_on_file(const struct position_summary *s, int square)
{
    uint64_t pawns = s->board.by_piece[PAWN] & FILE_A << square_file(square);

    return ((pawns & s->board.by_colour[s->us]) != 0) * 2 +
           ((pawns & s->board.by_colour[s->them]) != 0);
}

static void add_activity(const struct position_summary *s, struct move move,
                         const struct chess *after, struct move_features *out)
{
    uint64_t before =
        pawn_or_piece_attacks(s->us, move.piece, move.from, chess_occupied(&s->board));
    uint64_t now = pawn_or_piece_attacks(s->us, move.becomes, move.to, chess_occupied(after));
    uint64_t useful = ~(s->board.by_colour[s->us] | s->their_pawn_cover);
    uint64_t threatened = s->board.by_colour[s->us] & s->cover[s->them] & ~bit(move.from);
    uint64_t guards = chess_attackers(after, move.to, s->us, chess_occupied(after));
    int change = bits_count(now & useful) - bits_count(before & useful);

    features_add(out, FEATURE_MOBILITY, move.piece * 9 + clamp((change + 9) / 2, 0, 8));
    features_add(out, FEATURE_FILE,
                 move.piece * 16 + pawns_on_file(s, move.from) * 4 + pawns_on_file(s, move.to));
    features_add(out, FEATURE_SQUARE_CONTROL,
                 move.piece * 8 + (guards != 0) * 4 + ((guards & after->by_piece[PAWN]) != 0) * 2 +
                     ((s->cover[s->them] & bit(move.to)) != 0));
    features_add(out, FEATURE_DEFENCE,
                 move.piece * 9 + MIN(bits_count(before & ~now & threatened), 2) * 3 +
                     MIN(bits_count(now & ~before & threatened), 2));
    for (enum piece aim = PAWN; aim <= KING; aim++)
        if (now & ~before & chess_pieces(after, s->them, aim))
            features_add(out, FEATURE_NEW_ATTACKS, move.piece * KINDS + (int)aim);
}

static bool is_passed(const struct position_summary *s, int square)
{
    uint64_t ahead = 0;

    for (uint64_t step = bit(square); (step = step_forward(s->us, step)) != 0;)
        ahead |= step;
    return !(ahead & (s->their_pawn_cover | chess_pieces(&s->board, s->them, PAWN)));
}

/* How a pawn stands among the pawns, and a rook to the other rook. */
static void add_neighbours(const struct position_summary *s, struct move move,
                           struct move_features *out)
{
    uint64_t others = chess_pieces(&s->board, s->us, move.piece) & ~bit(move.from);
    uint64_t beside = king_attacks(move.to) & RANK_1 << 8 * square_rank(move.to);
    uint64_t blockers = step_forward(s->us, bit(move.to)) & s->board.by_colour[s->them];

    if (move.piece == ROOK && others & home_rank(s->us) && bit(move.to) & home_rank(s->us))
        features_add(out, FEATURE_ROOKS,
                     square_file(move.to) * 8 + square_file(bits_first(others)));
    if (move.piece == PAWN)
        features_add(out, FEATURE_STRUCTURE,
                     ((others & beside) != 0) +
                         ((others & FILE_A << square_file(move.to)) != 0) * 2 +
                         (blockers != 0) * 4 + ((s->their_pawn_cover & bit(move.to)) != 0) * 8 +
                         ((s->their_pawn_cover & bit(move.from)) != 0) * 16);
}

static void add_placing(const struct position_summary *s, struct move move,
                        struct move_features *out)
{
    const struct move_context *context = s->context;
    int mover = s->phase * KINDS + move.piece;

    features_add(out, FEATURE_TARGET, mover * 64 + (move.to ^ s->flip));
    features_add(out, FEATURE_ORIGIN, mover * 64 + (move.from ^ s->flip));
    features_add(out, FEATURE_FILES,
                 move.piece * 64 + square_file(move.from) * 8 + square_file(move.to));
    features_add(out, FEATURE_RANKS,
                 move.piece * 64 + square_rank(move.from ^ s->flip) * 8 +
                     square_rank(move.to ^ s->flip));
    features_add(out, FEATURE_THEIR_KING,
                 mover * 8 + distance(move.to, chess_king(&s->board, s->them)));
    features_add(out, FEATURE_OWN_KING,
                 mover * 8 + distance(move.to, chess_king(&s->board, s->us)));
    if (context->last.piece != NO_PIECE)
        features_add(out, FEATURE_NEAR_LAST, distance(move.to, context->last.to));
    if (context->own_last.piece != NO_PIECE && context->own_last.to == move.from)
        features_add(out, FEATURE_AGAIN, mover * 2 + (context->own_last.from == move.to));
    else if (context->own_last.piece != NO_PIECE)
        features_add(out, FEATURE_NEAR_OWN, distance(move.to, context->own_last.from));
    if (move.flags & MOVE_PROMOTION)
        features_add(out, FEATURE_PROMOTION, move.becomes);
    else if (move.piece == PAWN && is_passed(s, move.to))
        features_add(out, FEATURE_PASSER, square_rank(move.to ^ s->flip));
}

void chess_list_features(const struct move_context *context, const struct move *moves, size_t count,
                         struct move_features *out)
{
    struct position_summary summary;

    summarise(context, &summary);
    for (size_t i = 0; i < count; i++) {
        struct chess after = summary.board;

        chess_play(&after, moves[i]);
        out[i].count = 0;
        add_tactics(&summary, moves[i], &after, &out[i]);
        if (moves[i].flags & MOVE_CASTLE) {
            features_add(&out[i], FEATURE_CASTLING,
                         (summary.phase > 0) * 2 + (moves[i].to < moves[i].from));
            continue;
        }
        add_placing(&summary, moves[i], &out[i]);
        add_neighbours(&summary, moves[i], &out[i]);
        add_activity(&summary, moves[i], &after, &out[i]);
    }
}
