/* The search for a mating line: best first, never meeting a position twice. */
#ifndef LIB_GAME_CHESS_MATE_HELPMATE_H
#define LIB_GAME_CHESS_MATE_HELPMATE_H

#include "lib/game/chess/mate/mate.h"
#include "lib/game/chess/mate/store.h"

enum {
    HELPMATE_RANKS = 1024,
    HELPMATE_HABITS = 1 << 16,
};

/* Positions that agree in the chosen traits are one habit, and the search tires of a habit. */
enum trait {
    TRAIT_LOSER_KING = 1 << 0,
    TRAIT_WINNER_KING = 1 << 1,
    TRAIT_LAST_MOVE = 1 << 2,
    TRAIT_MATERIAL = 1 << 3,
    TRAIT_PAWNS = 1 << 4,
};

/* How one search chooses among positions. */
struct approach {
    unsigned traits; /* enum trait; with none, the search never tires */
    bool smother;    /* see guide_for() */
    bool restless;   /* it tires in proportion to a habit's count, not to its logarithm */
};

/* All zeros to begin with. */
struct helpmate {
    struct move *line; /* after MATE_POSSIBLE */
    size_t plies, line_capacity;
    uint32_t queues[HELPMATE_RANKS]; /* a stack of nodes for each rank */
    uint16_t habits[HELPMATE_HABITS];
};

void helpmate_free(struct helpmate *h);

/*
 * MATE_IMPOSSIBLE if it has seen every position that can be reached. Each position that it meets
 * takes one from *nodes_left.
 */
enum mate_answer helpmate_search(struct helpmate *h, struct store *store, const struct chess *b,
                                 enum colour winner, struct approach approach,
                                 uint64_t *nodes_left);

#endif
