/* The matching algorithms against brute force, on seeded random graphs. */
#include "lib/base/random.h"
#include "lib/pairing/matching/matching_set.h"
#include "lib/pairing/matching/path_search.h"
#include "tests/suites.h"

enum {
    MAX_SIZE = 16,
    CRITERIA = 3,
    GRAPHS = 600,
};

#define NO_MATCHING INT64_MAX

struct costs {
    int64_t of[MAX_SIZE][MAX_SIZE];
};

static int64_t cost_of(const void *context, int a, int b)
{
    return ((const struct costs *)context)->of[a][b];
}

static void draw_graph(struct random *chance, int size, struct graph *graph)
{
    uint64_t density = 15 + random_below(chance, 86);

    ck_assert(graph_init(graph, size));
    for (int a = 0; a < size; a++)
        for (int b = a + 1; b < size; b++)
            if (random_below(chance, 100) < density)
                graph_join(graph, a, b);
}

static void draw_costs(struct random *chance, uint64_t bound, struct costs *costs)
{
    for (int a = 0; a < MAX_SIZE; a++)
        for (int b = a; b < MAX_SIZE; b++)
            costs->of[a][b] = costs->of[b][a] = (int64_t)random_below(chance, bound);
}

/* The least cost of matching every vertex, where a single one costs `single_cost`. */
static int64_t brute_cheapest(const struct graph *graph, const struct costs *costs,
                              int64_t single_cost)
{
    static int64_t best[1 << MAX_SIZE];
    unsigned all = (1U << graph->size) - 1;

    best[0] = 0;
    for (unsigned set = 1; set <= all; set++) {
        int a = bits_first(set);
        unsigned rest = set & (set - 1);

        best[set] = single_cost == NO_MATCHING ? NO_MATCHING : best[rest] + single_cost;
        for (uint64_t others = rest & *graph_row(graph, a); others;) {
            int b = bits_pop(&others);
            int64_t without = best[rest & ~(1U << b)];

            if (without != NO_MATCHING)
                best[set] = MIN(best[set], without + costs->of[a][b]);
        }
    }
    return best[all];
}

/* The cost of a matching that must be perfect, and tight under the duals. */
static int64_t proven_cost(const struct graph *graph, const struct costs *costs, const int *mate,
                           const struct matching_duals *duals)
{
    int64_t total = 0;
    bool sound = true;

    for (int v = 0; v < graph->size && sound; v++) {
        sound = mate[v] >= 0 && mate[mate[v]] == v && graph_has(graph, v, mate[v]) &&
                duals_is_tight(duals, v, mate[v], costs->of[v][mate[v]]);
        total += sound && v < mate[v] ? costs->of[v][mate[v]] : 0;
    }
    ck_assert(sound);
    return total;
}

static const uint64_t cost_bounds[] = {2, 4, 30, 1000, 1ULL << 39};

START_TEST(blossom_finds_the_cheapest_perfect_matching)
{
    struct random chance = {(uint64_t)_i};
    int solvable = 0;

    for (int n = 0; n < GRAPHS; n++) {
        int size = n % 40 ? 2 * (1 + n % 6) : MAX_SIZE, mate[MAX_SIZE];
        struct graph graph;
        struct costs costs;
        struct matching_duals duals;

        draw_graph(&chance, size, &graph);
        draw_costs(&chance, cost_bounds[_i], &costs);
        for (int v = 0; v < size; v++)
            mate[v] = NO_VERTEX;
        ck_assert(duals_init(&duals, size));

        int64_t expected = brute_cheapest(&graph, &costs, NO_MATCHING);
        struct edge_cost cost = {cost_of, &costs};
        ck_assert_int_eq(blossom_solve(&graph, cost, mate, &duals),
                         expected == NO_MATCHING ? MATCHING_NONE : MATCHING_FOUND);
        if (expected != NO_MATCHING)
            ck_assert_int_eq(proven_cost(&graph, &costs, mate, &duals), expected);
        solvable += expected != NO_MATCHING;
        duals_free(&duals);
        graph_free(&graph);
    }
    ck_assert(solvable > GRAPHS / 2 && solvable < GRAPHS);
}
END_TEST

START_TEST(path_search_finds_a_largest_matching)
{
    static const struct costs free_of_charge;
    struct random chance = {7};

    for (int n = 0; n < GRAPHS; n++) {
        struct graph graph;
        int mate[MAX_SIZE];

        draw_graph(&chance, 1 + n % 13, &graph);

        struct path_search *search = path_search_new(&graph);
        ck_assert_int_eq(path_search_largest(search, mate),
                         brute_cheapest(&graph, &free_of_charge, 1));
        path_search_free(search);
        graph_free(&graph);
    }
}
END_TEST

/* One weight that holds each criterion in six bits, and then the mates of vertices 0 to 3. */
static void pack(const struct costs *criteria, struct costs *packed)
{
    for (int a = 0; a < MAX_SIZE; a++) {
        for (int b = a + 1; b < MAX_SIZE; b++) {
            int64_t weight = 0;

            for (int k = 0; k < CRITERIA; k++)
                weight = weight << 6 | criteria[k].of[a][b];
            for (int v = 0; v < 4; v++)
                weight = weight << 6 | (v == a ? b : 0) | (v == b ? a : 0);
            packed->of[a][b] = weight;
        }
    }
}

START_TEST(matching_set_is_lexicographic)
{
    struct random chance = {(uint64_t)_i};

    for (int n = 0; n < GRAPHS; n++) {
        struct costs criteria[CRITERIA], packed = {0};
        struct graph graph;
        struct matching_set matchings;

        draw_graph(&chance, 2 * (2 + n % 5), &graph);
        for (int k = 0; k < CRITERIA; k++)
            draw_costs(&chance, 2 + (uint64_t)_i, &criteria[k]);
        pack(criteria, &packed);

        int64_t expected = brute_cheapest(&graph, &packed, NO_MATCHING), found = NO_MATCHING;
        if (matching_set_init(&matchings, &graph) == MATCHING_FOUND) {
            found = 0;
            for (int k = 0; k < CRITERIA; k++)
                found = found << 6 |
                        matching_set_minimise(&matchings, (struct edge_cost){cost_of, &criteria[k]},
                                              graph.size);
            for (int v = 0; v < 4; v++)
                found = found << 6 | matching_set_lowest(&matchings, v);
        }
        ck_assert_int_eq(found, expected);
        matching_set_free(&matchings);
        graph_free(&graph);
    }
}
END_TEST

void add_matching_tests(TCase *tc)
{
    tcase_add_loop_test(tc, blossom_finds_the_cheapest_perfect_matching, 0, ARRAY_LEN(cost_bounds));
    tcase_add_test(tc, path_search_finds_a_largest_matching);
    tcase_add_loop_test(tc, matching_set_is_lexicographic, 0, 2);
}
