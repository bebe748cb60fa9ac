#include "lib/event/swiss/matching/choice.h"

#include <stdlib.h>
#include <string.h>

#include "lib/event/swiss/matching/search.h"

enum matching_status choice_init(struct choice *choice, struct graph *graph)
{
    *choice = (struct choice){
        .graph = graph,
        .mate = calloc((size_t)graph->size + 1, sizeof(int)),
        .spare_mate = calloc((size_t)graph->size + 1, sizeof(int)),
        .search = search_new(graph),
    };
    if (!proof_init(&choice->proof, graph->size) || !choice->mate || !choice->spare_mate ||
        !choice->search)
        return MATCHING_NO_MEMORY;
    return search_largest(choice->search, choice->mate) == 0 ? MATCHING_FOUND : MATCHING_NONE;
}

void choice_free(struct choice *choice)
{
    free(choice->mate);
    free(choice->spare_mate);
    search_free(choice->search);
    proof_free(&choice->proof);
}

static int64_t total_cost(const struct choice *c, struct edge_cost cost)
{
    int64_t total = 0;

    for (int v = 0; v < c->graph->size; v++)
        if (v < c->mate[v])
            total += cost.of(cost.context, v, c->mate[v]);
    return total;
}

/* Removes the edges from the vertices below `limit` that are not tight; without a proof, free. */
static void prune(struct graph *graph, struct edge_cost cost, const struct proof *proof, int limit)
{
    for (int a = 0; a < limit; a++) {
        for (int b = graph_next(graph, a, a + 1); b != NO_VERTEX; b = graph_next(graph, a, b + 1)) {
            int64_t price = cost.of(cost.context, a, b);

            if (proof ? !proof_is_tight(proof, a, b, price) : price > 0)
                graph_part(graph, a, b);
        }
    }
}

/* A toll on leaving an odd set, so high that no saving pays for leaving one more than once. */
struct tolled {
    struct edge_cost cost;
    const struct proof *proof;
    int64_t toll;
};

static int64_t tolled_cost(const void *context, int a, int b)
{
    const struct tolled *t = context;

    return t->cost.of(t->cost.context, a, b) + t->toll * proof_crossings(t->proof, a, b);
}

int64_t choice_minimise(struct choice *choice, struct edge_cost cost, int limit)
{
    int64_t present = total_cost(choice, cost);

    if (present == 0) {
        prune(choice->graph, cost, NULL, limit);
        return 0;
    }

    struct tolled tolled = {cost, &choice->proof, present + 1};
    struct edge_cost whole =
        choice->proof.set_count ? (struct edge_cost){tolled_cost, &tolled} : cost;
    struct proof proof;
    if (!proof_init(&proof, choice->graph->size) ||
        blossom_solve(choice->graph, whole, choice->mate, &proof) != MATCHING_FOUND) {
        choice->failed = true;
        proof_free(&proof);
        return present;
    }
    prune(choice->graph, whole, &proof, choice->graph->size);
    proof_free(&choice->proof);
    choice->proof = proof;
    return total_cost(choice, cost);
}

/* What one vertex thinks of its possible mates: a lower rank is better. */
struct wish {
    int vertex;
    bool lowest; /* else it wants the range, or its outside */
    struct vertex_range range;
    bool inside;
};

static int rank_of(const struct wish *wish, int mate)
{
    if (wish->lowest)
        return mate;
    return (mate >= wish->range.first && mate < wish->range.end) != wish->inside;
}

static int64_t wish_cost(const void *context, int a, int b)
{
    const struct wish *wish = context;

    if (a != wish->vertex && b != wish->vertex)
        return 0;
    return rank_of(wish, a == wish->vertex ? b : a);
}

/* The first neighbour, among those in `found` (NULL for all), that is better than the mate. */
static int first_better(const struct choice *c, const struct wish *wish, const uint64_t *found)
{
    int v = wish->vertex, present = rank_of(wish, c->mate[v]);

    for (int w = graph_next(c->graph, v, 0); w != NO_VERTEX; w = graph_next(c->graph, v, w + 1))
        if (rank_of(wish, w) < present && (!found || set_has(found, w)))
            return w;
    return NO_VERTEX;
}

static bool respects_odd_sets(const struct choice *c, const int *mate)
{
    int crossings = 0;

    for (int v = 0; v < c->graph->size && c->proof.set_count; v++)
        if (v < mate[v])
            crossings += proof_crossings(&c->proof, v, mate[v]);
    return crossings == c->proof.set_count;
}

/*
 * Gives the vertex the best mate that it can have. One search without weights finds the best in the
 * whole graph. That nearly always respects the odd sets; only otherwise are weights needed.
 */
static void improve(struct choice *c, const struct wish *wish)
{
    int v = wish->vertex, old = c->mate[v], best = first_better(c, wish, NULL);
    int *mate = c->spare_mate;

    if (best == NO_VERTEX)
        return;
    memcpy(mate, c->mate, (size_t)c->graph->size * sizeof(*mate));
    mate[v] = mate[old] = NO_VERTEX;
    search_from(c->search, mate, old, v, best);
    best = first_better(c, wish, search_found(c->search));
    if (best == NO_VERTEX)
        return;
    search_release(c->search, mate, best);
    mate[v] = best;
    mate[best] = v;
    if (respects_odd_sets(c, mate)) {
        c->spare_mate = c->mate;
        c->mate = mate;
    } else {
        choice_minimise(c, (struct edge_cost){wish_cost, wish}, v + 1);
    }
}

static int grant(struct choice *c, const struct wish *wish)
{
    int v = wish->vertex;

    improve(c, wish);

    int rank = rank_of(wish, c->mate[v]);
    for (int w = graph_next(c->graph, v, 0); w != NO_VERTEX; w = graph_next(c->graph, v, w + 1))
        if (rank_of(wish, w) != rank)
            graph_part(c->graph, v, w);
    return rank;
}

bool choice_prefer(struct choice *choice, int v, struct vertex_range range, bool inside)
{
    return grant(choice, &(struct wish){.vertex = v, .range = range, .inside = inside}) == 0;
}

int choice_lowest(struct choice *choice, int v)
{
    int mate = grant(choice, &(struct wish){.vertex = v, .lowest = true});

    graph_part_range(choice->graph, mate, 0, choice->graph->size);
    graph_join(choice->graph, v, mate);
    return mate;
}
