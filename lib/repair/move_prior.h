/* The cost of playing a legal move: how unlikely players are to choose it, by its features. */
#ifndef LIB_REPAIR_MOVE_PRIOR_H
#define LIB_REPAIR_MOVE_PRIOR_H

#include "lib/repair/model.h"

enum {
    MOVE_PRIOR_CACHE_SIZE = 1 << 13
};

/* Mended games share most of their positions, so it remembers them. All zeros is ready. */
struct move_prior {
    size_t evaluated; /* positions whose moves have all been weighed */
    struct move_features features[MAX_MOVES];
    struct {
        uint64_t key;
        double log_total;
    } memory[MOVE_PRIOR_CACHE_SIZE];
};

/* Forgets, so that the work on one game never depends on the game before. */
void move_prior_reset(struct move_prior *prior);

cost_t move_prior_cost(struct move_prior *prior, const struct move_context *context,
                       struct move move);

#endif
