/* Ranks the legal versions of a sheet by how likely their slips and their moves are. */
#ifndef LIB_REPAIR_CANDIDATES_H
#define LIB_REPAIR_CANDIDATES_H

#include "lib/repair/move_prior.h"
#include "lib/repair/search.h"

struct repair_candidate {
    const struct sheet_version *version;
    uint64_t game_key;   /* equal for versions with the same moves */
    cost_t written_cost; /* of the edits, the signs and the result */
    cost_t quick_cost;   /* that, and how natural the edited moves are */
    cost_t full_cost;    /* that, and how natural all the others are */
    double chance;
};

struct candidate_list {
    struct move_prior prior;
    struct repair_candidate candidates[MAX_FOUND]; /* in the end, the likeliest first */
    size_t count;
    cost_t margin; /* a candidate that falls this far behind the best is followed no further */
    cost_t play_costs[MAX_PLIES + 1]; /* the cost of play so far, by ply */
    cost_t leader[MAX_PLIES + 1];     /* the same for the best candidate yet */
};

/* Fills `candidates` from what the search has found, evaluating about `positions` at most. */
void candidates_rank(struct candidate_list *list, const struct repair_search *search,
                     size_t positions);

#endif
