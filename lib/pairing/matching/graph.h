/* An undirected graph as a matrix of bits: nearly everybody can meet nearly everybody. */
#ifndef LIB_PAIRING_MATCHING_GRAPH_H
#define LIB_PAIRING_MATCHING_GRAPH_H

#include <stddef.h>

#include "lib/base/bits.h"

enum {
    NO_VERTEX = -1
};

struct graph {
    int size;  /* vertices, numbered from 0 */
    int words; /* in a set of vertices */
    uint64_t *rows;
};

/* A graph without edges. False when out of memory; it may be freed in either case. */
bool graph_init(struct graph *graph, int size);
void graph_free(struct graph *graph);

/* An empty set of this graph's vertices, for the caller to free. NULL when out of memory. */
uint64_t *graph_new_set(const struct graph *graph);

static inline bool set_has(const uint64_t *set, int v)
{
    return (set[v / 64] & bit(v)) != 0;
}

static inline void set_add(uint64_t *set, int v)
{
    set[v / 64] |= bit(v);
}

static inline void set_remove(uint64_t *set, int v)
{
    set[v / 64] &= ~bit(v);
}

/* Adds the vertices from `first` up to, but not including, `end`. */
void set_add_range(uint64_t *set, int first, int end);

/* The neighbours of `v`. Whoever changes a row must keep the matrix symmetric. */
static inline uint64_t *graph_row(const struct graph *graph, int v)
{
    return graph->rows + (size_t)v * (size_t)graph->words;
}

static inline bool graph_has(const struct graph *graph, int a, int b)
{
    return set_has(graph_row(graph, a), b);
}

static inline void graph_join(struct graph *graph, int a, int b)
{
    set_add(graph_row(graph, a), b);
    set_add(graph_row(graph, b), a);
}

static inline void graph_disconnect(struct graph *graph, int a, int b)
{
    set_remove(graph_row(graph, a), b);
    set_remove(graph_row(graph, b), a);
}

/* The first neighbour of `v` from `from` on, or NO_VERTEX. */
static inline int graph_next(const struct graph *graph, int v, int from)
{
    const uint64_t *row = graph_row(graph, v);

    if (from >= graph->size)
        return NO_VERTEX;

    int word = from / 64;
    uint64_t bits = row[word] & ~(bit(from) - 1);
    while (!bits) {
        if (++word == graph->words)
            return NO_VERTEX;
        bits = row[word];
    }
    return word * 64 + bits_first(bits);
}

/* Removes the edges from `v` to the vertices from `first` up to, but not including, `end`. */
void graph_disconnect_range(struct graph *graph, int v, int first, int end);

/* What an edge costs, 0 or more. It is always asked with a < b. */
struct edge_cost {
    int64_t (*of)(const void *context, int a, int b);
    const void *context;
};

#endif
