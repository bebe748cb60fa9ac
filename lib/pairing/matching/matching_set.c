#include "lib/pairing/matching/matching_set.h"

#include <stdlib.h>
#include <string.h>

#include "lib/pairing/matching/path_search.h"

enum matching_status matching_set_init(struct matching_set *matchings, struct graph *graph)
{
    *matchings = (struct matching_set){
        .graph = graph,
        .mate = calloc((size_t)graph->size + 1, sizeof(int)),
        .spare_mate = calloc((size_t)graph->size + 1, sizeof(int)),
        .search = path_search_new(graph),
    };
    if (!duals_init(&matchings->duals, graph->size) || !matchings->mate || !matchings->spare_mate ||
        !matchings->search)
        return MATCHING_NO_MEMORY;
    return path_search_largest(matchings->search, matchings->mate) == 0 ? MATCHING_FOUND
                                                                        : MATCHING_NONE;
}

void matching_set_free(struct matching_set *matchings)
{
    free(matchings->mate);
    free(matchings->spare_mate);
    path_search_free(matchings->search);
    duals_free(&matchings->duals);
}

static int64_t total_cost(const struct matching_set *c, struct edge_cost cost)
{
    int64_t total = 0;

    for (int v = 0; v < c->graph->size; v++)
        if (v < c->mate[v])
            total += cost.of(cost.context, v, c->mate[v]);
    return total;
}

/* Removes the edges from the vertices below `limit` that are not tight; without duals, not free. */
static void prune(struct graph *graph, struct edge_cost cost, const struct matching_duals *duals,
                  int limit)
{
    for (int a = 0; a < limit; a++) {
        for (int b = graph_next(graph, a, a + 1); b != NO_VERTEX; b = graph_next(graph, a, b + 1)) {
            int64_t price = cost.of(cost.context, a, b);

            if (duals ? !duals_is_tight(duals, a, b, price) : price > 0)
                graph_disconnect(graph, a, b);
        }
    }
}

/* A penalty for leaving an odd set, so high that no saving pays for leaving one more than once. */
struct crossing_penalty {
    struct edge_cost cost;
    const struct matching_duals *duals;
    int64_t penalty;
};

static int64_t penalised_cost(const void *context, int a, int b)
{
    const struct crossing_penalty *t = context;

    return t->cost.of(t->cost.context, a, b) + t->penalty * duals_crossings(t->duals, a, b);
}

int64_t matching_set_minimise(struct matching_set *matchings, struct edge_cost cost, int limit)
{
    int64_t present = total_cost(matchings, cost);

    if (present == 0) {
        prune(matchings->graph, cost, NULL, limit);
        return 0;
    }

    struct crossing_penalty penalised = {cost, &matchings->duals, present + 1};
    struct edge_cost whole =
        matchings->duals.set_count ? (struct edge_cost){penalised_cost, &penalised} : cost;
    struct matching_duals duals;
    if (!duals_init(&duals, matchings->graph->size) ||
        blossom_solve(matchings->graph, whole, matchings->mate, &duals) != MATCHING_FOUND) {
        matchings->failed = true;
        duals_free(&duals);
        return present;
    }
    prune(matchings->graph, whole, &duals, matchings->graph->size);
    duals_free(&matchings->duals);
    matchings->duals = duals;
    return total_cost(matchings, cost);
}

/* What one vertex thinks of its possible mates: a lower rank is better. */
struct mate_preference {
    int vertex;
    bool lowest; /* else it wants the range, or its outside */
    struct vertex_range range;
    bool inside;
};

static int rank_of(const struct mate_preference *preference, int mate)
{
    if (preference->lowest)
        return mate;
    return (mate >= preference->range.first && mate < preference->range.end) != preference->inside;
}

static int64_t preference_cost(const void *context, int a, int b)
{
    const struct mate_preference *preference = context;

    if (a != preference->vertex && b != preference->vertex)
        return 0;
    return rank_of(preference, a == preference->vertex ? b : a);
}

/* The first neighbour, among those in `found` (NULL for all), that is better than the mate. */
static int first_better(const struct matching_set *c, const struct mate_preference *preference,
                        const uint64_t *found)
{
    int v = preference->vertex, present = rank_of(preference, c->mate[v]);

    for (int w = graph_next(c->graph, v, 0); w != NO_VERTEX; w = graph_next(c->graph, v, w + 1))
        if (rank_of(preference, w) < present && (!found || set_has(found, w)))
            return w;
    return NO_VERTEX;
}

static bool respects_odd_sets(const struct matching_set *c, const int *mate)
{
    int crossings = 0;

    for (int v = 0; v < c->graph->size && c->duals.set_count; v++)
        if (v < mate[v])
            crossings += duals_crossings(&c->duals, v, mate[v]);
    return crossings == c->duals.set_count;
}

/*
 * Gives the vertex the best mate that it can have. One search without weights finds the best in the
 * whole graph. That nearly always respects the odd sets; only otherwise are weights needed.
 */
static void improve(struct matching_set *c, const struct mate_preference *preference)
{
    int v = preference->vertex, old = c->mate[v], best = first_better(c, preference, NULL);
    int *mate = c->spare_mate;

    if (best == NO_VERTEX)
        return;
    memcpy(mate, c->mate, (size_t)c->graph->size * sizeof(*mate));
    mate[v] = mate[old] = NO_VERTEX;
    path_search_from(c->search, mate, old, v, best);
    best = first_better(c, preference, path_search_found(c->search));
    if (best == NO_VERTEX)
        return;
    path_search_release(c->search, mate, best);
    mate[v] = best;
    mate[best] = v;
    if (respects_odd_sets(c, mate)) {
        c->spare_mate = c->mate;
        c->mate = mate;
    } else {
        matching_set_minimise(c, (struct edge_cost){preference_cost, preference}, v + 1);
    }
}

static int keep_best_mates(struct matching_set *c, const struct mate_preference *preference)
{
    int v = preference->vertex;

    improve(c, preference);

    int rank = rank_of(preference, c->mate[v]);
    for (int w = graph_next(c->graph, v, 0); w != NO_VERTEX; w = graph_next(c->graph, v, w + 1))
        if (rank_of(preference, w) != rank)
            graph_disconnect(c->graph, v, w);
    return rank;
}

bool matching_set_prefer(struct matching_set *matchings, int v, struct vertex_range range,
                         bool inside)
{
    return keep_best_mates(matchings, &(struct mate_preference){
                                          .vertex = v, .range = range, .inside = inside}) == 0;
}

int matching_set_lowest(struct matching_set *matchings, int v)
{
    int mate = keep_best_mates(matchings, &(struct mate_preference){.vertex = v, .lowest = true});

    graph_disconnect_range(matchings->graph, mate, 0, matchings->graph->size);
    graph_join(matchings->graph, v, mate);
    return mate;
}
