/*
 * Blossoms: odd cycles, shrunk to a point, that nest. A node is a vertex (below `size`) or a
 * blossom. This file keeps their shape and the matching inside them; blossom.c decides when they
 * come and go.
 */
#ifndef LIB_PAIRING_MATCHING_NESTING_H
#define LIB_PAIRING_MATCHING_NESTING_H

#include "lib/pairing/matching/graph.h"

enum {
    NO_NODE = -1
};

struct graph_edge {
    int from, to;
};

struct nest_node {
    int parent;                    /* the blossom around this node, or NO_NODE */
    int base;                      /* the one vertex that is not matched inside */
    int child;                     /* any node of a blossom's cycle; NO_NODE for a vertex */
    int sibling;                   /* the next on the parent's cycle, or the next unused blossom */
    struct graph_edge to_sibling;  /* from this node to that one */
    int first_vertex, last_vertex; /* the ends of its part of `next_vertex` */
    int count;                     /* of its vertices */
};

struct nesting {
    int size;
    struct nest_node *nodes; /* 2 * size */
    int *top;                /* the outermost node around each vertex */
    int *next_vertex;
    int unused;
};

/* Every vertex by itself. False when out of memory; it may be freed in either case. */
bool nesting_init(struct nesting *nesting, int size);
void nesting_free(struct nesting *nesting);

/* The vertex of `node` that follows `v`, or NO_VERTEX. The first is its `first_vertex`. */
static inline int nesting_next(const struct nesting *nesting, int node, int v)
{
    return v == nesting->nodes[node].last_vertex ? NO_VERTEX : nesting->next_vertex[v];
}

/* Makes `edge` a step of a cycle that is about to be shrunk. */
void nesting_link(struct nesting *nesting, struct graph_edge edge);

/*
 * A new blossom takes over the number of the largest one on its cycle, whose vertices then keep
 * their `top`. Else one that grows by a pair at a time would cost the square of its size.
 */
struct shrunk_blossom {
    int blossom;
    int renumbered; /* what that one is called now; NO_NODE if the cycle has only vertices */
};

/* Shrinks the cycle of links through the outermost node `base_node`. */
struct shrunk_blossom nesting_shrink(struct nesting *nesting, int base_node);

/* Undoes an outermost blossom. Its children are outermost once nesting_make_outermost() says so. */
void nesting_open(struct nesting *nesting, int blossom);
void nesting_make_outermost(struct nesting *nesting, int node);

/* Matches all the vertices of `node` but `v` among themselves. */
void nesting_rebase(struct nesting *nesting, int *mate, int node, int v);

#endif
