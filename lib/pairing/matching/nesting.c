#include "lib/pairing/matching/nesting.h"

#include <stdlib.h>

bool nesting_init(struct nesting *nesting, int size)
{
    *nesting = (struct nesting){
        .size = size,
        .nodes = calloc(2 * (size_t)size + 1, sizeof(*nesting->nodes)),
        .top = calloc((size_t)size + 1, sizeof(int)),
        .next_vertex = calloc((size_t)size + 1, sizeof(int)),
        .unused = size,
    };
    if (!nesting->nodes || !nesting->top || !nesting->next_vertex)
        return false;
    for (int v = 0; v < size; v++) {
        nesting->top[v] = v;
        nesting->nodes[v] = (struct nest_node){.parent = NO_NODE,
                                               .base = v,
                                               .child = NO_NODE,
                                               .first_vertex = v,
                                               .last_vertex = v,
                                               .count = 1};
        nesting->nodes[size + v].sibling = size + v + 1;
    }
    return true;
}

void nesting_free(struct nesting *nesting)
{
    free(nesting->nodes);
    free(nesting->top);
    free(nesting->next_vertex);
}

void nesting_link(struct nesting *nesting, struct graph_edge edge)
{
    struct nest_node *node = &nesting->nodes[nesting->top[edge.from]];

    node->sibling = nesting->top[edge.to];
    node->to_sibling = edge;
}

static void set_top(struct nesting *nesting, int node, int top)
{
    for (int v = nesting->nodes[node].first_vertex; v != NO_VERTEX;
         v = nesting_next(nesting, node, v))
        nesting->top[v] = top;
}

/* Gives a blossom that is on a cycle of links another number. */
static void renumber(struct nest_node *nodes, int from, int to)
{
    int before = from, child = nodes[from].child;

    nodes[to] = nodes[from];
    do {
        nodes[child].parent = to;
        child = nodes[child].sibling;
    } while (child != nodes[from].child);
    while (nodes[before].sibling != from)
        before = nodes[before].sibling;
    nodes[before].sibling = to;
}

struct shrunk_blossom nesting_shrink(struct nesting *nesting, int base_node)
{
    struct nest_node *nodes = nesting->nodes;
    struct shrunk_blossom made = {nesting->unused, NO_NODE};
    int largest = base_node;

    nesting->unused = nodes[made.blossom].sibling;
    for (int child = nodes[base_node].sibling; child != base_node; child = nodes[child].sibling)
        if (nodes[child].count > nodes[largest].count)
            largest = child;
    if (largest >= nesting->size) {
        made = (struct shrunk_blossom){largest, made.blossom};
        renumber(nodes, largest, made.renumbered);
        base_node = base_node == largest ? made.renumbered : base_node;
    }

    struct nest_node *blossom = &nodes[made.blossom];
    *blossom = nodes[base_node];
    blossom->child = base_node;
    for (int child = nodes[base_node].sibling;; child = nodes[child].sibling) {
        nodes[child].parent = made.blossom;
        if (child != made.renumbered)
            set_top(nesting, child, made.blossom);
        if (child == base_node)
            return made;
        nesting->next_vertex[blossom->last_vertex] = nodes[child].first_vertex;
        blossom->last_vertex = nodes[child].last_vertex;
        blossom->count += nodes[child].count;
    }
}

void nesting_open(struct nesting *nesting, int blossom)
{
    nesting->nodes[blossom].sibling = nesting->unused;
    nesting->unused = blossom;
}

void nesting_make_outermost(struct nesting *nesting, int node)
{
    nesting->nodes[node].parent = NO_NODE;
    set_top(nesting, node, node);
}

void nesting_rebase(struct nesting *nesting, int *mate, int node, int v)
{
    struct nest_node *nodes = nesting->nodes;

    if (nodes[node].base == v)
        return;
    /* From the inside out: on each cycle, pair off the others than the node that holds `v`. */
    for (int held = v; held != node; held = nodes[held].parent) {
        for (int a = nodes[held].sibling; a != held; a = nodes[nodes[a].sibling].sibling) {
            struct graph_edge edge = nodes[a].to_sibling;

            nesting_rebase(nesting, mate, a, edge.from);
            nesting_rebase(nesting, mate, nodes[a].sibling, edge.to);
            mate[edge.from] = edge.to;
            mate[edge.to] = edge.from;
        }
        nodes[nodes[held].parent].base = v;
    }
}
