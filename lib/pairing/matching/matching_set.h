/*
 * A set of perfect matchings, narrowed by one criterion after another. That is a lexicographic
 * optimum without the huge weights that would hold all the criteria at once.
 *
 * The set is never listed. It is the perfect matchings of `graph` that leave each odd set of
 * `duals` by one edge, and `mate` is always one of them.
 */
#ifndef LIB_PAIRING_MATCHING_MATCHING_SET_H
#define LIB_PAIRING_MATCHING_MATCHING_SET_H

#include "lib/pairing/matching/blossom.h"

struct matching_set {
    struct graph *graph; /* borrowed; it loses edges as the set narrows */
    int *mate;
    bool failed; /* memory ran out, and the set is no longer narrowed */

    struct matching_duals duals;
    struct path_search *search;
    int *spare_mate;
};

/* Starts with every perfect matching of `graph`. The set is to be freed in any case. */
enum matching_status matching_set_init(struct matching_set *matchings, struct graph *graph);
void matching_set_free(struct matching_set *matchings);

/*
 * Keeps the cheapest, and returns what they cost. The cost of an edge is below 2^16, and is 0 when
 * both its ends are `limit` or more.
 */
int64_t matching_set_minimise(struct matching_set *matchings, struct edge_cost cost, int limit);

/* The vertices from `first` up to, but not including, `end`. */
struct vertex_range {
    int first, end;
};

/* Keeps those that give `v` a mate inside the range (or outside), if any does; and says so. */
bool matching_set_prefer(struct matching_set *matchings, int v, struct vertex_range range,
                         bool inside);

/* Keeps those that give `v` the lowest mate, and returns it. */
int matching_set_lowest(struct matching_set *matchings, int v);

#endif
