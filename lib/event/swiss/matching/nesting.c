#include "lib/event/swiss/matching/nesting.h"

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
        nesting->nodes[v] = (struct nest_node){
            .parent = NO_NODE, .base = v, .child = NO_NODE, .first_vertex = v, .last_vertex = v};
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

void nesting_link(struct nesting *nesting, struct edge edge)
{
    struct nest_node *node = &nesting->nodes[nesting->top[edge.from]];

    node->sibling = nesting->top[edge.to];
    node->to_sibling = edge;
}

int nesting_shrink(struct nesting *nesting, int base_node)
{
    struct nest_node *nodes = nesting->nodes;
    int blossom = nesting->unused;

    nesting->unused = nodes[blossom].sibling;
    nodes[blossom] = nodes[base_node];
    nodes[blossom].child = base_node;
    nodes[base_node].parent = blossom;
    for (int child = nodes[base_node].sibling; child != base_node; child = nodes[child].sibling) {
        nodes[child].parent = blossom;
        nesting->next_vertex[nodes[blossom].last_vertex] = nodes[child].first_vertex;
        nodes[blossom].last_vertex = nodes[child].last_vertex;
    }
    nesting_surface(nesting, blossom);
    return blossom;
}

void nesting_open(struct nesting *nesting, int blossom)
{
    nesting->nodes[blossom].sibling = nesting->unused;
    nesting->unused = blossom;
}

void nesting_surface(struct nesting *nesting, int node)
{
    nesting->nodes[node].parent = NO_NODE;
    for (int v = nesting->nodes[node].first_vertex; v != NO_VERTEX;
         v = nesting_next(nesting, node, v))
        nesting->top[v] = node;
}

void nesting_rebase(struct nesting *nesting, int *mate, int node, int v)
{
    struct nest_node *nodes = nesting->nodes;

    if (nodes[node].base == v)
        return;
    /* From the inside out: on each cycle, pair off the others than the node that holds `v`. */
    for (int held = v; held != node; held = nodes[held].parent) {
        for (int a = nodes[held].sibling; a != held; a = nodes[nodes[a].sibling].sibling) {
            struct edge edge = nodes[a].to_sibling;

            nesting_rebase(nesting, mate, a, edge.from);
            nesting_rebase(nesting, mate, nodes[a].sibling, edge.to);
            mate[edge.from] = edge.to;
            mate[edge.to] = edge.from;
        }
        nodes[nodes[held].parent].base = v;
    }
}
