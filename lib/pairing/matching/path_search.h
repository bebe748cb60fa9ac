/*
 * Edmonds' search for alternating paths, without weights. It takes 64 neighbours at a time, so one
 * search costs about size * size / 64 steps at worst.
 *
 * A matching is an array that gives each vertex its mate, or NO_VERTEX.
 */
#ifndef LIB_PAIRING_MATCHING_PATH_SEARCH_H
#define LIB_PAIRING_MATCHING_PATH_SEARCH_H

#include "lib/pairing/matching/graph.h"

struct path_search;

/* Borrows the graph, whose edges may change between calls. NULL when out of memory. */
struct path_search *path_search_new(const struct graph *graph);
void path_search_free(struct path_search *search);

/* Fills `mate` with a largest matching, and returns how many vertices it leaves single. */
int path_search_largest(struct path_search *search, int *mate);

/*
 * Finds the vertices that could be single in place of the single vertex `root`, in the graph
 * without `avoided`. Stops as soon as `wanted` is found. Either of those two may be NO_VERTEX. The
 * matching must be a largest one of that graph.
 */
void path_search_from(struct path_search *search, const int *mate, int root, int avoided,
                      int wanted);

/* The set that path_search_from() found, `root` included. */
const uint64_t *path_search_found(const struct path_search *search);

/* Changes the matching that was searched so that `v`, which was found, is single instead. */
void path_search_release(const struct path_search *search, int *mate, int v);

#endif
