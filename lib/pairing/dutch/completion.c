#include "lib/pairing/dutch/completion.h"

#include <stdlib.h>

#include "lib/pairing/matching/path_search.h"

/* Some players, at most one more vertex after them, and a largest matching of them all. */
struct completion_test {
    int *members;
    int count;
    struct graph graph;
    struct path_search *search;
    int *mate;
    int singles;
};

static bool test_init(struct completion_test *t, int room)
{
    *t = (struct completion_test){
        .members = calloc((size_t)room + 1, sizeof(int)),
        .mate = calloc((size_t)room + 2, sizeof(int)),
    };
    return t->members && t->mate;
}

static void test_free(struct completion_test *t)
{
    free(t->members);
    free(t->mate);
    path_search_free(t->search);
    graph_free(&t->graph);
}

static bool test_join(struct completion_test *t, const struct swiss_field *field, bool extra_vertex)
{
    if (!graph_init(&t->graph, t->count + extra_vertex))
        return false;
    t->search = path_search_new(&t->graph);
    return t->search && swiss_field_join_compatible(field, t->members, t->count, &t->graph);
}

static bool test_of_field(struct completion_test *t, const struct swiss_field *field)
{
    if (!test_init(t, field->count))
        return false;
    for (; t->count < field->count; t->count++)
        t->members[t->count] = t->count;
    return test_join(t, field, false);
}

static enum matching_status test_match(struct completion_test *t)
{
    t->singles = path_search_largest(t->search, t->mate);
    return t->singles == 0 ? MATCHING_FOUND : MATCHING_NONE;
}

int completion_count_singles(const struct graph *graph)
{
    struct path_search *search = path_search_new(graph);
    int *mate = calloc((size_t)graph->size + 1, sizeof(*mate));
    int singles = search && mate ? path_search_largest(search, mate) : -1;

    path_search_free(search);
    free(mate);
    return singles;
}

/* The one single vertex can change places with exactly those whose absence leaves a pairing. */
static enum matching_status lowest_to_sit_out(struct completion_test *t,
                                              const struct swiss_field *field, event_points *score)
{
    int single = 0;

    while (t->mate[single] != NO_VERTEX)
        single++;
    path_search_from(t->search, t->mate, single, NO_VERTEX, NO_VERTEX);
    for (int v = field->count - 1; v >= 0; v--) {
        if (set_has(path_search_found(t->search), v) && !field->players[v].barred_from_bye) {
            *score = field->players[v].score;
            return MATCHING_FOUND;
        }
    }
    return MATCHING_NONE;
}

enum matching_status completion_bye_score(const struct dutch_bracket *top, event_points *score)
{
    struct completion_test t;
    enum matching_status status = MATCHING_NO_MEMORY;

    if (test_of_field(&t, top->field)) {
        status = test_match(&t);
        if (t.singles == 1)
            status = lowest_to_sit_out(&t, top->field, score);
    }
    test_free(&t);
    return status;
}

bool completion_may_have_bye(const struct dutch_bracket *bracket, int player_index)
{
    const struct swiss_player *c = &bracket->field->players[player_index];

    return !c->barred_from_bye && (bracket->any_bye_score || c->score == bracket->bye_score);
}

/* The test holds those who go on from the next bracket. Adds everybody below, and the bye. */
static enum matching_status finish_round(const struct dutch_bracket *bracket,
                                         struct completion_test *t)
{
    int going_on = t->count;

    for (int i = bracket->next_end; i < bracket->unpaired; i++)
        t->members[t->count++] = bracket->members[i];
    if (!test_join(t, bracket->field, bracket->has_bye))
        return MATCHING_NO_MEMORY;
    for (int v = 0; v < going_on; v++)
        graph_disconnect_range(&t->graph, v, 0, going_on);
    for (int v = 0; v < t->count && bracket->has_bye; v++)
        if (completion_may_have_bye(bracket, t->members[v]))
            graph_join(&t->graph, v, t->count);
    return test_match(t);
}

enum matching_status completion_after_next(const struct dutch_bracket *bracket, const int *mate)
{
    struct completion_test t;
    enum matching_status status = MATCHING_NO_MEMORY;

    if (test_init(&t, bracket->unpaired)) {
        for (int v = 0; v < bracket->next_end; v++)
            if (mate[v] >= bracket->next_end)
                t.members[t.count++] = bracket->members[v];
        status = finish_round(bracket, &t);
    }
    test_free(&t);
    return status;
}

/* Pairs as much of the next bracket as its size allows. An extra vertex takes the resident who is
 * left over. */
static enum matching_status pair_next(const struct dutch_bracket *bracket, const int *partners,
                                      struct completion_test *t)
{
    bool is_last = bracket->next_end == bracket->unpaired;

    for (int v = 0; v < bracket->size; v++)
        if (partners[v] == MEMBER_FLOATS)
            t->members[t->count++] = bracket->members[v];

    int floaters = t->count;
    for (int v = bracket->size; v < bracket->next_end; v++)
        t->members[t->count++] = bracket->members[v];
    if (!test_join(t, bracket->field, t->count % 2 == 1))
        return MATCHING_NO_MEMORY;
    for (int v = 0; v < floaters; v++)
        graph_disconnect_range(&t->graph, v, 0, floaters);
    for (int v = floaters; v < t->count && t->count % 2 == 1; v++)
        if (!is_last || completion_may_have_bye(bracket, t->members[v]))
            graph_join(&t->graph, v, t->count);
    return test_match(t);
}

enum matching_status completion_with_full_next(const struct dutch_bracket *bracket,
                                               const int *partners)
{
    struct completion_test next, rest;
    bool has_memory = test_init(&next, bracket->next_end);
    enum matching_status status = MATCHING_NO_MEMORY;

    if (test_init(&rest, bracket->unpaired) && has_memory)
        status = pair_next(bracket, partners, &next);
    if (status == MATCHING_FOUND) {
        if (next.count % 2 == 1)
            rest.members[rest.count++] = next.members[next.mate[next.count]];
        status = finish_round(bracket, &rest);
    }
    test_free(&next);
    test_free(&rest);
    return status;
}
