#include "lib/game/chess/mate/glance.h"

#include "lib/base/array.h"
#include "lib/game/chess/mate/blockade.h"
#include "lib/game/chess/mate/spread.h"
#include "lib/game/chess/moves.h"

enum {
    MAX_PLIES = 9,
    FEW_MOVES = 3, /* a side with more is not being forced */
};

struct glance {
    struct store *store;
    enum colour winner;
    uint64_t *nodes_left;
};

/* The squares in front of `pawns`, as far as the end of the board. */
static uint64_t front_span(enum colour colour, uint64_t pawns)
{
    pawns = step_forward(colour, pawns);
    for (int shift = 8; shift <= 32; shift *= 2)
        pawns |= colour == WHITE ? pawns << shift : pawns >> shift;
    return pawns;
}

/* Whether pawns are locked, and none has a clear run or anything to take that could open them. */
static bool looks_closed(const struct chess *b)
{
    uint64_t pawns = b->by_piece[PAWN];
    uint64_t white = chess_pieces(b, WHITE, PAWN), black = chess_pieces(b, BLACK, PAWN);
    uint64_t locked = white << 8 & black;
    uint64_t stops = pawns | b->by_piece[KING];

    if (!locked || white & ~front_span(BLACK, stops) || black & ~front_span(WHITE, stops))
        return false;
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        enum colour enemy = colour_other(colour);
        uint64_t guarded = spread_pawns(enemy, pawns & b->by_colour[enemy]);
        uint64_t open = ~chess_occupied(b);

        for (enum piece piece = KNIGHT; piece <= QUEEN; piece++)
            if (spread_flood(piece, chess_pieces(b, colour, piece), open) & open & guarded)
                return false;
    }
    return true;
}

static enum mate_proof rule_out(struct glance *g, const struct chess *b, int plies, bool was_free);

static enum mate_proof rule_out_moves(struct glance *g, const struct chess *b, int plies,
                                      bool was_free)
{
    struct move moves[MAX_MOVES];
    size_t count = chess_list_moves(b, moves);
    bool is_free = count > FEW_MOVES;

    if (count == 0 && b->turn != g->winner && chess_checkers(b, b->turn))
        return MATE_PROOF_NONE;
    if (count > 0 && (plies == MAX_PLIES || (is_free && was_free)))
        return MATE_PROOF_NONE;
    for (size_t i = 0; i < count; i++) {
        struct chess next = *b;

        chess_play(&next, moves[i]);
        if (!rule_out(g, &next, plies + 1, is_free))
            return MATE_PROOF_NONE;
    }
    return MATE_PROOF_EXHAUSTION;
}

static enum mate_proof rule_out(struct glance *g, const struct chess *b, int plies, bool was_free)
{
    if (*g->nodes_left == 0)
        return MATE_PROOF_NONE;
    --*g->nodes_left;
    if (mate_lacks_material(b, g->winner) && blockade_applies(b))
        return MATE_PROOF_MATERIAL;
    if ((plies == 0 || b->reversible_plies == 0) && looks_closed(b) &&
        blockade_test(g->store, b, g->winner, (struct grain){4, 1}, g->nodes_left) ==
            BLOCKADE_HOLDS)
        return MATE_PROOF_BLOCKADE;
    return rule_out_moves(g, b, plies, was_free);
}

enum mate_proof glance_rule_out(struct store *store, const struct chess *b, enum colour winner,
                                uint64_t *nodes_left)
{
    struct glance g = {store, winner, nodes_left};

    return rule_out(&g, b, 0, false);
}
