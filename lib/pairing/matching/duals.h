/*
 * The dual solution that proves a perfect matching cheapest. By complementary slackness it also
 * describes every other cheapest one: those use tight edges only, and leave each of the odd sets
 * by exactly one edge.
 */
#ifndef LIB_PAIRING_MATCHING_DUALS_H
#define LIB_PAIRING_MATCHING_DUALS_H

#include "lib/pairing/matching/graph.h"

/* The sets nest. Set 0 is the whole graph, and stands for none. */
struct odd_set {
    int parent;
    int depth;
    int64_t dual; /* its own and those of the sets around it */
};

/* Duals are doubled, which keeps them whole. All zeros proves a matching that costs nothing. */
struct matching_duals {
    int64_t *potential; /* of each vertex: its own dual and those of the sets around it */
    int *innermost;     /* the set of each vertex */
    struct odd_set *sets;
    int set_count; /* without set 0 */
};

/* False when out of memory; it may be freed in either case. */
bool duals_init(struct matching_duals *duals, int size);
void duals_free(struct matching_duals *duals);

/* How many of the odd sets the edge leaves or enters. */
int duals_crossings(const struct matching_duals *duals, int a, int b);
bool duals_is_tight(const struct matching_duals *duals, int a, int b, int64_t cost);

#endif
