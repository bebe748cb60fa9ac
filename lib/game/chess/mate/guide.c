#include "lib/game/chess/mate/guide.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/game/chess/mate/spread.h"

#ifndef TUNABLE
#define TUNABLE static const
#endif

enum role {
    ROLE_WINNER,
    ROLE_LOSER,
    ROLE_COUNT,
};

/* What each feature of a position adds to its distance from mate. */
struct weights {
    int base;
    int flight;
    int obstacle;                            /* a man in front of the runner */
    int kings_apart;                         /* a step between the kings */
    int man[ROLE_COUNT][CHESS_PIECE_COUNT];  /* being on the board */
    int step[ROLE_COUNT][CHESS_PIECE_COUNT]; /* each step from where the plan wants it */
};

TUNABLE struct weights plan_weights[PLAN_COUNT] = {
    [PLAN_ATTACK] = {100,
                     6,
                     0,
                     2,
                     {{0, -8, -8, -20, -40, 0}, {1, 8, 8, 8, 12, 0}},
                     {{0, 1, 1, 1, 3, 2}, {0, -1, -1, -1, -1, 6}}},
    [PLAN_PROMOTE] = {200,
                      0,
                      16,
                      0,
                      {{-4, -8, -8, -40, -60, 0}, {2, 6, 6, 6, 8, 0}},
                      {{8, 1, 1, 0, 0, 2}, {0, 0, 0, 0, 0, 2}}},
    [PLAN_CORNER] = {250,
                     4,
                     0,
                     0,
                     {{0, -40, -40, 0, 0, 0}, {0, -8, -4, 0, 12, 0}},
                     {{0, 2, 0, 0, 0, 4}, {3, 2, 2, 2, 0, 8}}},
    [PLAN_SMOTHER] = {200,
                      8,
                      0,
                      0,
                      {{-16, -24, -24, -48, -64, 0},
                       {-4, -8, -8, -8, -4, 0}},
                      {{2, 2, 1, 1, 1, 2}, {1, 2, 2, 2, 1, 0}}},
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
    const struct outlook *outlook = &chess_outlooks[square];

    return colour == WHITE ? outlook->above[AXIS_FILE] : outlook->below[AXIS_FILE];
}

static void choose_runner(struct guide *g, const struct chess *b)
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
            g->runner = pawn;
        }
    }

    uint64_t blockers =
        path_to_promote(g->winner, g->runner) & chess_pieces(b, colour_other(g->winner), PAWN);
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

struct guide guide_for(const struct chess *b, enum colour winner, bool smother)
{
    enum colour loser = colour_other(winner);
    int king = chess_king(b, loser);
    struct guide g = {.winner = winner, .focus = king, .winner_king = chess_king(b, winner)};

    g.flights = king_attacks(king) & ~b->by_colour[loser] & ~king_attacks(g.winner_king) &
                ~spread_attacks(b, winner, chess_occupied(b) & ~bit(king));
    if (smother) {
        g.plan = PLAN_SMOTHER;
    } else if (b->by_colour[winner] & (b->by_piece[ROOK] | b->by_piece[QUEEN])) {
        g.plan = PLAN_ATTACK;
    } else if (chess_pieces(b, winner, PAWN)) {
        g.plan = PLAN_PROMOTE;
        choose_runner(&g, b);
    } else {
        g.plan = PLAN_CORNER;
        g.focus = choose_corner(b, winner, king);
    }
    return g;
}

static ALWAYS_INLINE int man_cost(const struct guide *g, enum colour colour, enum piece piece,
                                  int square)
{
    const struct weights *w = &plan_weights[g->plan];
    enum role role = colour == g->winner ? ROLE_WINNER : ROLE_LOSER;
    int steps = king_steps(square, g->focus);
    int cost = w->man[role][piece];

    if (piece == PAWN) {
        steps = steps_to_promote(colour, square);
    } else if (role == ROLE_WINNER) {
        steps = g->plan == PLAN_PROMOTE ? steps : abs(steps - 2);
    } else if (piece == KING) {
        steps = g->plan == PLAN_CORNER ? steps : steps_to_edge(square);
        cost += w->kings_apart * king_steps(square, g->winner_king);
    }
    if (g->plan == PLAN_PROMOTE) {
        uint64_t path = path_to_promote(g->winner, g->runner);

        if (piece == PAWN && role == ROLE_WINNER)
            steps = bit(square) & (path | bit(g->runner)) ? steps : 0;
        else if (bit(square) & path)
            cost += w->obstacle;
    }
    return cost + w->step[role][piece] * steps;
}

int guide_distance(const struct guide *g, const struct chess *b)
{
    const struct weights *w = &plan_weights[g->plan];
    int distance = w->base + w->flight * bits_count(g->flights);

    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        for (enum piece piece = PAWN; piece <= KING; piece++)
            for (uint64_t men = chess_pieces(b, colour, piece); men;)
                distance += man_cost(g, colour, piece, bits_pop(&men));
    return distance;
}

int guide_move_cost(const struct guide *g, const struct chess *b, struct move move)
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
