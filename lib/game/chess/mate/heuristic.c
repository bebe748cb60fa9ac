#include "lib/game/chess/mate/heuristic.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/game/chess/mate/setwise.h"

enum mating_role {
    ROLE_WINNER,
    ROLE_LOSER,
    ROLE_COUNT,
};

enum {
    PLIES_A_POINT = 4
};

/* What each feature of a position adds to its distance from mate. */
struct plan_weights {
    int base;
    int flight;
    int loser_in_check;
    int obstacle;    /* a piece in front of the best pawn */
    int kings_apart; /* a step between the kings */
    int retry;
    int man[ROLE_COUNT][CHESS_PIECE_COUNT];  /* being on the board */
    int step[ROLE_COUNT][CHESS_PIECE_COUNT]; /* each step from where the plan wants it */
};

/*
 * Fitted to need few nodes on the last positions of ordinary games and, for PLAN_SMOTHER, on random
 * pawn walls. The rows run from pawn to king, the winner's first.
 */
static const struct plan_weights plan_weights[PLAN_COUNT] =
    {
        [PLAN_ATTACK] =
            {
                .base = 56,
                .flight = 2,
                .loser_in_check = -6,
                .kings_apart = 2,
                .retry = 18,
                .man = {{-30, -12, -12, -42, -96, 0}, {5, 24, 20, 12, 32, 0}},
                .step = {{7, 4, 2, 2, 8, 11}, {1, -4, -8, 0, -2, 11}},
            },
        [PLAN_PROMOTE] =
            {
                .base = 170,
                .obstacle = 19,
                .kings_apart = 8,
                .retry = 8,
                .man = {{-22, -16, -12, -36, -72, 0}, {24, 0, 0, 12, 4, 0}},
                .step = {{6, 2, 2, 0, 0, 4}, {1, 0, -2, -2, 0, 2}},
            },
        [PLAN_CORNER] =
            {
                .base = 280,
                .flight = 3,
                .retry = 8,
                .man = {{0, -40, -100, 0, 0, 0}, {0, -20, 8, 4, 20, 0}},
                .step = {{0, 3, 6, 0, 0, 9}, {10, 2, 5, 3, 1, 20}},
            },
        [PLAN_SMOTHER] =
            {
                .base = 208,
                .flight = 2,
                .kings_apart = -4,
                .retry = 13,
                .man = {{-12, -17, -27, -56, -86, 0}, {14, 5, 0, 4, 7, 0}},
                .step = {{4, 4, 2, 2, 2, 7}, {4, 3, 4, 2, 4, 4}},
            },
};

static int king_steps(int a, int b)
{
    return MAX(abs(square_file(a) - square_file(b)), abs(square_rank(a) - square_rank(b)));
}

static int steps_to_edge(int square)
{
    int file = square_file(square), rank = square_rank(square);

    return MIN(MIN(file, 7 - file), MIN(rank, 7 - rank));
}

static int steps_to_promote(enum colour colour, int square)
{
    return colour == WHITE ? 7 - square_rank(square) : square_rank(square);
}

static uint64_t path_to_promote(enum colour colour, int square)
{
    const struct square_geometry *geometry = &chess_geometry[square];

    return colour == WHITE ? geometry->above[AXIS_FILE] : geometry->below[AXIS_FILE];
}

static void choose_best_pawn(struct mate_heuristic *g, const struct chess *b)
{
    enum {
        STEPS_A_PAWN = 5 /* what it takes to get a pawn out of the way */
    };
    int least = INT32_MAX;

    for (uint64_t pawns = chess_pieces(b, g->winner, PAWN); pawns;) {
        int pawn = bits_pop(&pawns);
        int steps = steps_to_promote(g->winner, pawn) +
                    STEPS_A_PAWN * bits_count(path_to_promote(g->winner, pawn) & b->by_piece[PAWN]);

        if (steps < least) {
            least = steps;
            g->best_pawn = pawn;
        }
    }

    uint64_t blockers =
        path_to_promote(g->winner, g->best_pawn) & chess_pieces(b, colour_other(g->winner), PAWN);
    if (blockers)
        g->focus = bits_first(blockers);
}

/* The nearest corner in which the winner's pieces can give check. */
static int choose_corner(const struct chess *b, enum colour winner, int king)
{
    uint64_t corners = (RANK_1 | RANK_8) & (FILE_A | FILE_H);
    uint64_t bishops = chess_pieces(b, winner, BISHOP);

    if (bishops && !(bishops & DARK_SQUARES))
        corners &= ~DARK_SQUARES;
    else if (bishops && !(bishops & ~DARK_SQUARES))
        corners &= DARK_SQUARES;

    int best = bits_pop(&corners);
    while (corners) {
        int corner = bits_pop(&corners);

        if (king_steps(king, corner) < king_steps(king, best))
            best = corner;
    }
    return best;
}

struct mate_heuristic heuristic_for(const struct chess *b, enum colour winner, bool smother)
{
    enum colour loser = colour_other(winner);
    int king = chess_king(b, loser);
    struct mate_heuristic g = {
        .winner = winner, .focus = king, .winner_king = chess_king(b, winner)};

    uint64_t attacked = setwise_attacks(b, winner, chess_occupied(b) & ~bit(king));

    g.flights =
        king_attacks(king) & ~(b->by_colour[loser] | king_attacks(g.winner_king) | attacked);
    g.in_check = attacked & bit(king);
    if (smother) {
        g.plan = PLAN_SMOTHER;
    } else if (b->by_colour[winner] & (b->by_piece[ROOK] | b->by_piece[QUEEN])) {
        g.plan = PLAN_ATTACK;
    } else if (chess_pieces(b, winner, PAWN)) {
        g.plan = PLAN_PROMOTE;
        choose_best_pawn(&g, b);
    } else {
        g.plan = PLAN_CORNER;
        g.focus = choose_corner(b, winner, king);
    }
    g.rings[0] = knight_attacks(g.focus);
    g.rings[1] = setwise_step(KNIGHT, g.rings[0]);
    return g;
}

static ALWAYS_INLINE int man_cost(const struct mate_heuristic *g, enum colour colour,
                                  enum piece piece, int square)
{
    const struct plan_weights *w = &plan_weights[g->plan];
    enum mating_role role = colour == g->winner ? ROLE_WINNER : ROLE_LOSER;
    int steps = king_steps(square, g->focus);
    int cost = w->man[role][piece];

    if (piece == PAWN) {
        steps = steps_to_promote(colour, square);
    } else if (role == ROLE_WINNER && piece == KNIGHT) {
        steps = g->rings[0] & bit(square)   ? 0
                : g->rings[1] & bit(square) ? 1
                                            : MAX(2, steps / 2 + 1);
    } else if (role == ROLE_WINNER) {
        steps = g->plan == PLAN_PROMOTE ? steps : abs(steps - 2);
    } else if (piece == KING) {
        steps = g->plan == PLAN_CORNER ? steps : steps_to_edge(square);
        cost += w->kings_apart * king_steps(square, g->winner_king);
    }
    if (g->plan == PLAN_PROMOTE) {
        uint64_t path = path_to_promote(g->winner, g->best_pawn);

        if (piece == PAWN && role == ROLE_WINNER)
            steps = bit(square) & (path | bit(g->best_pawn)) ? steps : 0;
        else if (bit(square) & path)
            cost += w->obstacle;
    }
    return cost + w->step[role][piece] * steps;
}

int heuristic_distance(const struct mate_heuristic *g, const struct chess *b, int plies)
{
    const struct plan_weights *w = &plan_weights[g->plan];
    int distance = w->base + w->flight * bits_count(g->flights) + plies / PLIES_A_POINT;

    if (g->in_check)
        distance += w->loser_in_check;

    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        for (enum piece piece = PAWN; piece <= KING; piece++)
            for (uint64_t men = chess_pieces(b, colour, piece); men;)
                distance += man_cost(g, colour, piece, bits_pop(&men));
    return distance;
}

int heuristic_move_cost(const struct mate_heuristic *g, const struct chess *b, struct move move)
{
    int cost =
        man_cost(g, b->turn, move.becomes, move.to) - man_cost(g, b->turn, move.piece, move.from);

    if (move.taken) {
        int square = bits_first(move.taken);

        cost -= man_cost(g, colour_other(b->turn), chess_piece_at(b, square), square);
    }
    if (b->turn != g->winner && move.piece != KING && g->flights & bit(move.to))
        cost -= plan_weights[g->plan].flight;
    return cost;
}

int heuristic_retry_cost(const struct mate_heuristic *g)
{
    return plan_weights[g->plan].retry;
}
