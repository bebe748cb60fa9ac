/* The search for a mating line: best first, never meeting a position twice. */
#ifndef LIB_GAME_CHESS_MATE_HELPMATE_H
#define LIB_GAME_CHESS_MATE_HELPMATE_H

#include "lib/game/chess/mate/mate.h"
#include "lib/game/chess/mate/node_table.h"

enum {
    HELPMATE_RANKS = 1024,
    HELPMATE_CLASSES = 1 << 16,
};

/*
 * Positions that agree in the chosen respects form one class. The search gives a lower priority to
 * a position the more of its class it has tried.
 */
enum similarity {
    SAME_LOSER_KING = 1 << 0,
    SAME_WINNER_KING = 1 << 1,
    SAME_LAST_MOVE = 1 << 2,
    SAME_MATERIAL = 1 << 3,
    SAME_PAWNS = 1 << 4,
};

/* How one search chooses among positions. */
struct helpmate_strategy {
    unsigned similarities; /* enum similarity; with none, no priority is lowered */
    bool smother;          /* see heuristic_for() */
    bool linear_penalty;   /* it grows with the count of a class, not with its logarithm */
};

/* All zeros to begin with. */
struct helpmate {
    struct move *line; /* after MATE_POSSIBLE */
    size_t plies, line_capacity;
    uint32_t queues[HELPMATE_RANKS]; /* a stack of nodes for each rank */
    uint16_t class_counts[HELPMATE_CLASSES];
};

void helpmate_free(struct helpmate *h);

/*
 * MATE_IMPOSSIBLE if it has seen every position that can be reached. Each position that it meets
 * takes one from *nodes_left.
 */
enum mate_answer helpmate_search(struct helpmate *h, struct node_table *table,
                                 const struct chess *b, enum colour winner,
                                 struct helpmate_strategy strategy, uint64_t *nodes_left);

#endif
