#include "lib/game/chess/mate/quick_proof.h"

#include "lib/game/chess/board/moves.h"
#include "lib/game/chess/mate/blockade.h"
#include "lib/game/chess/mate/setwise.h"

enum {
    MAX_PLIES = 9,
    BOX_SQUARES = 12,
    FEW_MOVES = 3, /* a side with more is not being forced */
};

struct quick_proof_search {
    struct node_table *table;
    enum colour winner;
    uint64_t nodes_left;
};

/* The squares in front of `pawns`, as far as the end of the board. */
static uint64_t front_span(enum colour colour, uint64_t pawns)
{
    pawns = step_forward(colour, pawns);
    for (int shift = 8; shift <= 32; shift *= 2)
        pawns |= colour == WHITE ? pawns << shift : pawns >> shift;
    return pawns;
}

/* Whether a pawn has nothing in front of it that looks like staying there. */
static bool has_free_pawn(const struct chess *b, enum colour colour)
{
    uint64_t stops = b->by_piece[PAWN] | (chess_occupied(b) & home_rank(colour_other(colour)));

    return chess_pieces(b, colour, PAWN) & ~front_span(colour_other(colour), stops);
}

/* Whether a piece can walk up to an enemy pawn and be taken by it, which opens a file. */
static bool has_sacrifice(const struct chess *b, enum colour colour)
{
    enum colour enemy = colour_other(colour);
    uint64_t open = ~chess_occupied(b);
    uint64_t guarded = setwise_pawns(enemy, chess_pieces(b, enemy, PAWN)) & open;

    for (enum piece piece = KNIGHT; piece <= QUEEN; piece++)
        if (setwise_flood(piece, chess_pieces(b, colour, piece), open) & guarded)
            return true;
    return false;
}

/* Whether the pawns alone keep the king of `colour` to a few squares. */
static bool is_boxed_in(const struct chess *b, enum colour colour)
{
    enum colour enemy = colour_other(colour);
    uint64_t barred =
        chess_pieces(b, colour, PAWN) | setwise_pawns(enemy, chess_pieces(b, enemy, PAWN));

    return bits_count(setwise_flood(KING, chess_pieces(b, colour, KING), ~barred)) <= BOX_SQUARES;
}

static bool looks_closed(const struct chess *b)
{
    return chess_pieces(b, WHITE, PAWN) << 8 & chess_pieces(b, BLACK, PAWN) &&
           !has_free_pawn(b, WHITE) && !has_free_pawn(b, BLACK) && !has_sacrifice(b, WHITE) &&
           !has_sacrifice(b, BLACK);
}

static bool is_blockaded(struct quick_proof_search *g, const struct chess *b)
{
    static const struct abstraction_level coarse = {.king_squares = 4, .piece_squares = 1};
    static const struct abstraction_level fine = {.king_squares = LEVEL_EXACT, .piece_squares = 1};
    enum blockade_answer found = blockade_test(g->table, b, g->winner, coarse, &g->nodes_left);

    /* Where exactly the kings stand matters when one of them is nearly stalemated. */
    if (found == BLOCKADE_FAILS && (is_boxed_in(b, WHITE) || is_boxed_in(b, BLACK)))
        found = blockade_test(g->table, b, g->winner, fine, &g->nodes_left);
    return found == BLOCKADE_HOLDS;
}

/* Whether `colour` plainly has more than a few moves. It is cheaper than listing them. */
static bool has_many_moves(const struct chess *b, enum colour colour)
{
    uint64_t occupied = chess_occupied(b);
    uint64_t unpinned =
        b->by_colour[colour] & ~piece_attacks(QUEEN, chess_king(b, colour), occupied);
    uint64_t targets = step_forward(colour, unpinned & b->by_piece[PAWN]);

    for (enum piece piece = KNIGHT; piece <= QUEEN; piece++)
        targets |= setwise_step(piece, unpinned & b->by_piece[piece]);
    return bits_count(targets & ~occupied) > FEW_MOVES && !chess_checkers(b, colour);
}

static uint64_t stuck_pawns(const struct chess *b, enum colour colour)
{
    return chess_pieces(b, colour, PAWN) & step_forward(colour_other(colour), chess_occupied(b));
}

/* Whether a bishop is walled in by pawns of its own side that cannot advance. */
static bool has_trapped_bishop(const struct chess *b, enum colour colour)
{
    return chess_pieces(b, colour, BISHOP) & ~setwise_step(BISHOP, ~stuck_pawns(b, colour));
}

bool mate_is_doubtful(const struct chess *b)
{
    if (!stuck_pawns(b, WHITE) && !stuck_pawns(b, BLACK))
        return false;
    return looks_closed(b) || is_boxed_in(b, WHITE) || is_boxed_in(b, BLACK) ||
           has_trapped_bishop(b, WHITE) || has_trapped_bishop(b, BLACK);
}

static enum mate_proof rule_out(struct quick_proof_search *g, const struct chess *b, int plies,
                                bool was_free);

static enum mate_proof rule_out_moves(struct quick_proof_search *g, const struct chess *b,
                                      int plies, bool was_free)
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

static enum mate_proof rule_out(struct quick_proof_search *g, const struct chess *b, int plies,
                                bool was_free)
{
    if (g->nodes_left == 0)
        return MATE_PROOF_NONE;
    --g->nodes_left;
    if (mate_lacks_material(b, g->winner) && blockade_applies(b))
        return MATE_PROOF_MATERIAL;
    if ((plies == 0 || b->reversible_plies == 0) && looks_closed(b) && is_blockaded(g, b))
        return MATE_PROOF_BLOCKADE;
    if (has_many_moves(b, WHITE) && has_many_moves(b, BLACK))
        return MATE_PROOF_NONE;
    return rule_out_moves(g, b, plies, was_free);
}

enum mate_proof quick_proof_find(struct node_table *table, const struct chess *b,
                                 enum colour winner, uint64_t *nodes_left)
{
    struct quick_proof_search g = {table, winner, *nodes_left};
    enum mate_proof proof = rule_out(&g, b, 0, false);

    *nodes_left = g.nodes_left;
    return proof;
}
