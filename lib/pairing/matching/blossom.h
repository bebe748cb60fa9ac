/* A cheapest perfect matching in any graph, by Edmonds' primal-dual blossom algorithm. */
#ifndef LIB_PAIRING_MATCHING_BLOSSOM_H
#define LIB_PAIRING_MATCHING_BLOSSOM_H

#include "lib/pairing/matching/duals.h"
#include "lib/pairing/matching/graph.h"

enum matching_status {
    MATCHING_FOUND,
    MATCHING_NONE, /* the graph has no perfect matching */
    MATCHING_NO_MEMORY,
};

/*
 * `mate` comes as any matching, whose edges that cost nothing are a head start, and leaves as the
 * answer. The work grows with the number of vertices that those edges leave single, so costs that
 * are mostly 0 are the quickest. `duals` is fresh from duals_init(). Costs are below 2^40.
 */
enum matching_status blossom_solve(const struct graph *graph, struct edge_cost cost, int *mate,
                                   struct matching_duals *duals);

#endif
