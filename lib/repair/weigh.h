/* Weighs the legal versions of a sheet against each other, by all the evidence. */
#ifndef LIB_REPAIR_WEIGH_H
#define LIB_REPAIR_WEIGH_H

#include "lib/repair/search.h"
#include "lib/repair/sense.h"

struct contender {
    const struct version *version;
    uint64_t game_key; /* equal for versions with the same moves */
    cost_t on_paper;   /* of the edits, the signs and the result */
    cost_t at_sight;   /* that, and how natural the edited moves are */
    cost_t in_full;    /* that, and how natural all the others are */
    double chance;
};

struct scales {
    struct sense sense;
    struct contender contenders[MAX_FOUND]; /* in the end, the likeliest first */
    size_t count;
    cost_t margin; /* a contender that falls this far behind the best is followed no further */
    cost_t trail[MAX_PLIES + 1];  /* the cost of play so far, by ply */
    cost_t leader[MAX_PLIES + 1]; /* the same for the best contender yet */
};

/* Fills `contenders` from what the search has found, surveying about `positions` at most. */
void scales_weigh(struct scales *scales, const struct search *search, size_t positions);

#endif
