#include "lib/game/chess/board/moves.h"

struct chess_generator {
    const struct chess *board;
    uint64_t evasions; /* where the king's men might answer a check; everywhere if there is none */
    uint64_t unsafe_movers; /* the pieces whose moves might leave the king in check */
    struct move *out;
    size_t count;
};

static uint64_t pawn_targets(const struct chess *b, int from)
{
    enum colour us = b->turn;
    uint64_t vacant = ~chess_occupied(b);
    uint64_t third_rank = us == WHITE ? RANK_1 << 16 : RANK_8 >> 16;
    uint64_t step = step_forward(us, bit(from)) & vacant;

    return step | (step_forward(us, step & third_rank) & vacant) |
           (pawn_attacks(us, from) & (b->by_colour[colour_other(us)] | b->en_passant));
}

static uint64_t targets(const struct chess *b, enum piece piece, int from)
{
    uint64_t reach =
        piece == PAWN ? pawn_targets(b, from) : piece_attacks(piece, from, chess_occupied(b));

    return reach & ~(b->by_colour[b->turn] | b->by_piece[KING]);
}

uint64_t chess_origins(const struct chess *b, enum piece piece, int to)
{
    uint64_t own = chess_pieces(b, b->turn, piece);
    uint64_t origins = 0;

    if ((b->by_colour[b->turn] | b->by_piece[KING]) & bit(to))
        return 0;
    if (piece != PAWN)
        return piece_attacks(piece, to, chess_occupied(b)) & own;
    for (own &= king_attacks(to) | FILE_A << square_file(to); own;) {
        int from = bits_pop(&own);

        if (pawn_targets(b, from) & bit(to))
            origins |= bit(from);
    }
    return origins;
}

struct move chess_castling_move(const struct chess *b, int rook)
{
    return (struct move){
        .from = (uint8_t)chess_king(b, b->turn),
        .to = (uint8_t)rook,
        .piece = KING,
        .becomes = KING,
        .flags = MOVE_CASTLE,
        .player = (uint8_t)b->turn,
    };
}

enum castling_obstacle chess_castling_obstacle(const struct chess *b, struct move move, int *square)
{
    int king_to = chess_castled_king(move);
    int rook_to = chess_castled_rook(move);
    uint64_t others = chess_occupied(b) & ~(bit(move.from) | bit(move.to));
    uint64_t king_path = squares_between(move.from, king_to) | bit(king_to);
    uint64_t blockers = others & (king_path | squares_between(move.to, rook_to) | bit(rook_to));

    *square = blockers ? bits_first(blockers) : move.from;
    if (blockers)
        return CASTLING_BLOCKED;
    if (chess_checkers(b, b->turn))
        return CASTLING_IN_CHECK;
    while (king_path) {
        *square = bits_pop(&king_path);
        /* In Chess960 the rook may have been shielding the square that the king lands on. */
        uint64_t occupied = others | bit(*square == king_to ? rook_to : move.to);

        if (chess_attackers(b, *square, colour_other(b->turn), occupied))
            return CASTLING_ATTACKED;
    }
    return CASTLING_OPEN;
}

static uint64_t find_evasions(const struct chess *b, uint64_t checkers)
{
    if (!checkers)
        return UINT64_MAX;
    return checkers | b->en_passant | squares_between(chess_king(b, b->turn), bits_first(checkers));
}

/* The king and the pinned pieces. */
static uint64_t find_unsafe_movers(const struct chess *b)
{
    const uint64_t *pieces = b->by_piece;
    uint64_t theirs = b->by_colour[colour_other(b->turn)];
    int king = chess_king(b, b->turn);
    uint64_t unsafe_movers = bit(king);
    uint64_t pinners = theirs & ((bishop_attacks(king, theirs) & (pieces[BISHOP] | pieces[QUEEN])) |
                                 (rook_attacks(king, theirs) & (pieces[ROOK] | pieces[QUEEN])));
    while (pinners)
        unsafe_movers |= squares_between(king, bits_pop(&pinners));
    return unsafe_movers;
}

static void add_moves(struct chess_generator *g, enum piece piece, int from)
{
    const struct chess *b = g->board;

    for (uint64_t rest = targets(b, piece, from) & (piece == KING ? UINT64_MAX : g->evasions);
         rest;) {
        int to = bits_pop(&rest);
        struct move move = chess_move(b, piece, from, to, piece);

        if ((g->unsafe_movers & bit(from) || move.flags & MOVE_EN_PASSANT) &&
            chess_threats_after(b, move))
            continue;
        if (piece == PAWN && home_rank(colour_other(b->turn)) & bit(to))
            for (enum piece becomes = QUEEN; becomes >= KNIGHT; becomes--)
                g->out[g->count++] = chess_move(b, PAWN, from, to, becomes);
        else
            g->out[g->count++] = move;
    }
}

static struct chess_generator start(const struct chess *b, struct move *out)
{
    uint64_t checkers = chess_checkers(b, b->turn);

    return (struct chess_generator){b, find_evasions(b, checkers),
                                    checkers ? UINT64_MAX : find_unsafe_movers(b), out, 0};
}

/* Castling, and the moves of the pieces on `origins`. Stops once it has `enough`. */
static size_t generate(struct chess_generator g, uint64_t origins, size_t enough)
{
    const struct chess *b = g.board;

    for (enum piece piece = PAWN; piece <= KING; piece++)
        for (uint64_t own = chess_pieces(b, b->turn, piece) & origins; own && g.count < enough;)
            add_moves(&g, piece, bits_pop(&own));
    for (uint64_t rooks = b->castling & home_rank(b->turn); rooks && g.count < enough;) {
        struct move move = chess_castling_move(b, bits_pop(&rooks));
        int square;

        if (chess_castling_obstacle(b, move, &square) == CASTLING_OPEN)
            g.out[g.count++] = move;
    }
    return g.count;
}

size_t chess_list_moves(const struct chess *b, struct move *out)
{
    return generate(start(b, out), UINT64_MAX, MAX_MOVES);
}

/* Each target of a piece is one legal move, but for the unsafe movers and pawns with a choice. */
size_t chess_count_moves(const struct chess *b)
{
    enum colour them = colour_other(b->turn);
    struct move moves[MAX_MOVES];
    struct chess_generator g = start(b, moves);
    uint64_t promoting = step_forward(them, home_rank(them));
    uint64_t passing = b->en_passant ? pawn_attacks(them, bits_first(b->en_passant)) : 0;
    uint64_t listed = g.unsafe_movers | (b->by_piece[PAWN] & (promoting | passing));
    size_t count = generate(g, listed, MAX_MOVES);

    for (enum piece piece = PAWN; piece < KING; piece++)
        for (uint64_t own = chess_pieces(b, b->turn, piece) & ~listed; own;)
            count += (size_t)bits_count(targets(b, piece, bits_pop(&own)));
    return count;
}

bool chess_has_move(const struct chess *b)
{
    struct move moves[MAX_MOVES];

    return generate(start(b, moves), UINT64_MAX, 1) > 0;
}
