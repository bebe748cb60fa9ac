/*
 * Every single vertex is the root of a tree that grows along tight edges. An edge between two trees
 * enlarges the matching, and an edge within one closes a blossom. When neither is left, the duals
 * move as far as they can, which makes new edges tight.
 *
 * A phase goes on after the matching has grown, without the two trees that were joined. Edges into
 * those are then missed, so the duals move only in a phase that has removed no tree.
 */
#include "lib/pairing/matching/blossom.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/matching/nesting.h"

enum tree_label {
    UNLABELLED,
    OUTER,
    INNER,
};

/* The dual holds for any blossom, the rest for an outermost node. */
struct node_state {
    int64_t dual;
    enum tree_label label;
    int root;
    struct graph_edge entry; /* of an inner node, from its parent in the tree */
    int visit;
};

struct vertex_state {
    int nearest;          /* the outer vertex with the least slack to this one, or NO_VERTEX */
    int64_t nearest_cost; /* of that edge */
    bool waiting;         /* on the stack of outer vertices to scan */
};

struct blossom_solver {
    const struct graph *graph;
    struct edge_cost cost;
    int *mate;
    int64_t *potential;
    struct nesting nesting;
    struct node_state *nodes;
    struct vertex_state *vertices;
    int *stack;
    int stacked, singles, visits;
    bool needs_new_phase; /* the phase has lost track of some edges */
};

static int64_t doubled_cost(const struct blossom_solver *s, int a, int b)
{
    return 2 * s->cost.of(s->cost.context, MIN(a, b), MAX(a, b));
}

static struct node_state *state_of(const struct blossom_solver *s, int v)
{
    return &s->nodes[s->nesting.top[v]];
}

static bool leads_node(const struct blossom_solver *s, int v)
{
    return s->nesting.nodes[s->nesting.top[v]].base == v;
}

static void make_outer(struct blossom_solver *s, int node, int root)
{
    s->nodes[node].label = OUTER;
    s->nodes[node].root = root;
    for (int v = s->nesting.nodes[node].first_vertex; v != NO_VERTEX;
         v = nesting_next(&s->nesting, node, v)) {
        if (!s->vertices[v].waiting)
            s->stack[s->stacked++] = v;
        s->vertices[v].waiting = true;
    }
}

/* Takes the label off an outermost node, and opens the blossoms in it that have no dual. */
static void release(struct blossom_solver *s, int node)
{
    while (node != NO_NODE) {
        int first = s->nesting.nodes[node].child;

        s->nodes[node].label = UNLABELLED;
        if (first == NO_NODE || s->nodes[node].dual > 0) {
            nesting_make_outermost(&s->nesting, node);
            return;
        }
        for (int child = s->nesting.nodes[first].sibling, next; child != first; child = next) {
            next = s->nesting.nodes[child].sibling;
            release(s, child);
        }
        nesting_open(&s->nesting, node);
        node = first;
    }
}

/* The edge from a node of a tree to its parent; `to` is NO_VERTEX at the root. */
static struct graph_edge edge_up(const struct blossom_solver *s, int node)
{
    int base = s->nesting.nodes[node].base;

    if (s->nodes[node].label == INNER)
        return (struct graph_edge){s->nodes[node].entry.to, s->nodes[node].entry.from};
    return (struct graph_edge){base, s->mate[base]};
}

static int node_above(const struct blossom_solver *s, int node)
{
    int to = edge_up(s, node).to;

    return to == NO_VERTEX ? NO_NODE : s->nesting.top[to];
}

static int common_ancestor(struct blossom_solver *s, int a, int b)
{
    int ends[] = {a, b};

    s->visits++;
    for (int turn = 0;; turn ^= 1) {
        int node = ends[turn];

        if (node == NO_NODE)
            continue;
        if (s->nodes[node].visit == s->visits)
            return node;
        s->nodes[node].visit = s->visits;
        ends[turn] = node_above(s, node);
    }
}

static void link_side(struct blossom_solver *s, int node, int ancestor, bool upwards)
{
    while (node != ancestor) {
        struct graph_edge up = edge_up(s, node);

        nesting_link(&s->nesting, upwards ? up : (struct graph_edge){up.to, up.from});
        if (s->nodes[node].label == INNER)
            make_outer(s, node, s->nodes[ancestor].root);
        node = s->nesting.top[up.to];
    }
}

static void shrink(struct blossom_solver *s, int v, int w)
{
    const int *top = s->nesting.top;
    int ancestor = common_ancestor(s, top[v], top[w]);

    link_side(s, top[v], ancestor, false);
    nesting_link(&s->nesting, (struct graph_edge){v, w});
    link_side(s, top[w], ancestor, true);

    struct node_state state = {.label = OUTER, .root = s->nodes[ancestor].root};
    struct shrunk_blossom made = nesting_shrink(&s->nesting, ancestor);
    if (made.renumbered != NO_NODE)
        s->nodes[made.renumbered] = s->nodes[made.blossom];
    s->nodes[made.blossom] = state;
}

/* Matches the outer vertex `v` to `partner`, and flips the path from it to its root. */
static void flip_to_root(struct blossom_solver *s, int v, int partner)
{
    for (;;) {
        int outer = s->nesting.top[v], inner = node_above(s, outer);

        nesting_rebase(&s->nesting, s->mate, outer, v);
        s->mate[v] = partner;
        if (inner == NO_NODE)
            return;
        v = s->nodes[inner].entry.from;
        partner = s->nodes[inner].entry.to;
        nesting_rebase(&s->nesting, s->mate, inner, partner);
        s->mate[partner] = v;
    }
}

static void augment(struct blossom_solver *s, int v, int w)
{
    int roots[] = {state_of(s, v)->root, state_of(s, w)->root};

    flip_to_root(s, v, w);
    flip_to_root(s, w, v);
    s->singles -= 2;
    s->needs_new_phase = true;
    for (int x = 0; x < s->graph->size; x++) {
        const struct node_state *state = state_of(s, x);

        if (state->label != UNLABELLED && (state->root == roots[0] || state->root == roots[1]))
            release(s, s->nesting.top[x]);
    }
}

/* Acts on a tight edge from the outer vertex `v` to another node that is not inner. */
static void follow(struct blossom_solver *s, int v, int w)
{
    struct node_state *there = state_of(s, w);
    int root = state_of(s, v)->root;

    if (there->label == UNLABELLED) {
        int base = s->nesting.nodes[s->nesting.top[w]].base;

        there->label = INNER;
        there->root = root;
        there->entry = (struct graph_edge){v, w};
        make_outer(s, s->nesting.top[s->mate[base]], root);
    } else if (there->root == root) {
        shrink(s, v, w);
    } else {
        augment(s, v, w);
    }
}

static void offer(struct blossom_solver *s, int outer, int w, int64_t cost)
{
    struct vertex_state *state = &s->vertices[w];

    if (state->nearest == NO_VERTEX ||
        cost - s->potential[outer] < state->nearest_cost - s->potential[state->nearest]) {
        state->nearest = outer;
        state->nearest_cost = cost;
    }
}

static void scan(struct blossom_solver *s, int v)
{
    const uint64_t *row = graph_row(s->graph, v);
    const int *top = s->nesting.top;

    for (int word = 0; word < s->graph->words; word++) {
        for (uint64_t bits = row[word]; bits;) {
            int w = word * 64 + bits_pop(&bits);

            if (top[w] == top[v] || s->nodes[top[w]].label == INNER)
                continue;

            int64_t cost = doubled_cost(s, v, w);
            if (cost > s->potential[v] + s->potential[w]) {
                offer(s, v, w, cost);
                continue;
            }
            follow(s, v, w);
            if (state_of(s, v)->label != OUTER)
                return;
        }
    }
}

/* The slack of the least edge from `w` to another outer node; INT64_MAX when there is none. */
static int64_t least_slack(struct blossom_solver *s, int w)
{
    struct vertex_state *state = &s->vertices[w];
    const int *top = s->nesting.top;

    if (state->nearest != NO_VERTEX && top[state->nearest] == top[w]) {
        state->nearest = NO_VERTEX;
        for (int v = graph_next(s->graph, w, 0); v != NO_VERTEX; v = graph_next(s->graph, w, v + 1))
            if (top[v] != top[w] && state_of(s, v)->label == OUTER)
                offer(s, v, w, doubled_cost(s, v, w));
    }
    if (state->nearest == NO_VERTEX)
        return INT64_MAX;
    return state->nearest_cost - s->potential[state->nearest] - s->potential[w];
}

/* How far the duals can move; INT64_MAX when nothing bounds them. */
static int64_t room_for_duals(struct blossom_solver *s)
{
    int64_t room = INT64_MAX;

    for (int v = 0; v < s->graph->size; v++) {
        const struct node_state *state = state_of(s, v);
        int64_t limit = state->label == INNER ? INT64_MAX : least_slack(s, v);

        if (state->label == INNER && s->nesting.top[v] != v)
            limit = state->dual;
        if (state->label == OUTER && limit != INT64_MAX)
            limit /= 2;
        room = MIN(room, limit);
    }
    return room;
}

static void move_duals(struct blossom_solver *s, int64_t step)
{
    for (int v = 0; v < s->graph->size; v++) {
        struct node_state *state = state_of(s, v);
        int64_t change = state->label == OUTER ? step : -step;

        if (state->label == UNLABELLED)
            continue;
        s->potential[v] += change;
        if (s->nesting.top[v] != v && leads_node(s, v)) {
            state->dual += change;
            s->needs_new_phase |= state->label == INNER && state->dual == 0;
        }
    }
    for (int w = 0; w < s->graph->size && !s->needs_new_phase; w++)
        if (state_of(s, w)->label != INNER && least_slack(s, w) == 0)
            follow(s, s->vertices[w].nearest, w);
}

static void start_phase(struct blossom_solver *s)
{
    s->stacked = 0;
    s->needs_new_phase = false;
    for (int v = 0; v < s->graph->size; v++) {
        s->vertices[v] = (struct vertex_state){.nearest = NO_VERTEX};
        if (state_of(s, v)->label != UNLABELLED)
            release(s, s->nesting.top[v]);
    }
    for (int v = 0; v < s->graph->size; v++)
        if (s->mate[v] == NO_VERTEX)
            make_outer(s, s->nesting.top[v], v);
}

static bool run(struct blossom_solver *s)
{
    start_phase(s);
    while (s->singles > 0) {
        if (s->stacked > 0) {
            int v = s->stack[--s->stacked];

            s->vertices[v].waiting = false;
            if (state_of(s, v)->label == OUTER)
                scan(s, v);
        } else if (s->needs_new_phase) {
            start_phase(s);
        } else {
            int64_t room = room_for_duals(s);

            if (room == INT64_MAX)
                return false;
            move_duals(s, room);
        }
    }
    return true;
}

/* Enters the blossoms of `node` that have a dual into `duals`, inside the set `around`. */
static void record_sets(const struct blossom_solver *s, int node, int around,
                        struct matching_duals *duals)
{
    const struct nest_node *nodes = s->nesting.nodes;

    for (; nodes[node].child != NO_NODE; node = nodes[node].child) {
        int first = nodes[node].child;

        if (s->nodes[node].dual > 0) {
            const struct odd_set *outer = &duals->sets[around];

            duals->sets[++duals->set_count] =
                (struct odd_set){around, outer->depth + 1, outer->dual + s->nodes[node].dual};
            around = duals->set_count;
        }
        for (int child = nodes[first].sibling; child != first; child = nodes[child].sibling)
            record_sets(s, child, around, duals);
    }
    duals->innermost[node] = around;
}

static void keep_free_edges(struct blossom_solver *s)
{
    for (int v = 0; v < s->graph->size; v++) {
        int w = s->mate[v];

        if (w > v && doubled_cost(s, v, w) > 0)
            s->mate[v] = s->mate[w] = NO_VERTEX;
        s->singles += s->mate[v] == NO_VERTEX;
    }
}

enum matching_status blossom_solve(const struct graph *graph, struct edge_cost cost, int *mate,
                                   struct matching_duals *duals)
{
    size_t size = (size_t)graph->size + 1;
    enum matching_status status = MATCHING_NO_MEMORY;
    struct blossom_solver s = {
        .graph = graph,
        .cost = cost,
        .potential = duals->potential,
        .nodes = calloc(2 * size, sizeof(*s.nodes)),
        .vertices = calloc(size, sizeof(*s.vertices)),
        .stack = calloc(size, sizeof(*s.stack)),
    };

    s.mate = mate;
    if (nesting_init(&s.nesting, graph->size) && s.nodes && s.vertices && s.stack) {
        keep_free_edges(&s);
        status = run(&s) ? MATCHING_FOUND : MATCHING_NONE;
    }
    for (int v = 0; v < graph->size && status == MATCHING_FOUND; v++)
        if (leads_node(&s, v))
            record_sets(&s, s.nesting.top[v], 0, duals);
    nesting_free(&s.nesting);
    free(s.nodes);
    free(s.vertices);
    free(s.stack);
    return status;
}
