/* How people play: how surprising a legal move is, by the weights of its traits. */
#ifndef LIB_REPAIR_SENSE_H
#define LIB_REPAIR_SENSE_H

#include "lib/repair/family.h"

enum {
    SENSE_MEMORY = 1 << 13
};

/* Mended games share most of their positions, so it remembers them. All zeros is ready. */
struct sense {
    size_t surveyed; /* positions whose moves have all been weighed */
    struct traits traits[MAX_MOVES];
    struct {
        uint64_t key;
        double log_total;
    } memory[SENSE_MEMORY];
};

/* Forgets, so that the work on one game never depends on the game before. */
void sense_reset(struct sense *sense);

cost_t sense_cost(struct sense *sense, const struct scene *scene, struct move move);

#endif
