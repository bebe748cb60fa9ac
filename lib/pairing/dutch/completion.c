#include "lib/pairing/dutch/completion.h"

#include <stdlib.h>

#include "lib/pairing/matching/path_search.h"

/* Some contenders, at most one more vertex after them, and a largest matching of them all. */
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

static bool test_of_field(struct completion_test *t, const struct swiss_field *field,
                          bool extra_vertex)
{
    if (!test_init(t, field->count))
        return false;
    for (; t->count < field->count; t->count++)
        t->members[t->count] = t->count;
    return test_join(t, field, extra_vertex);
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

    if (test_of_field(&t, top->field, false)) {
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

/* The trial holds those who go on from the next bracket. Adds everybody below, and the bye. */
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

/* Pairs the next bracket without a flaw. An extra vertex takes the resident who is left over. */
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

/* By Gallai and Edmonds, the searches from the single vertices find all who are stuck. */
static void find_stuck(struct completion_test *t, uint64_t *stuck)
{
    for (int v = 0; v < t->graph.size; v++) {
        if (t->mate[v] != NO_VERTEX)
            continue;
        path_search_from(t->search, t->mate, v, NO_VERTEX, NO_VERTEX);
        for (int word = 0; word < t->graph.words; word++)
            stuck[word] |= path_search_found(t->search)[word];
    }
}

static bool list_unpairable(const struct swiss_field *field, struct completion_test *t,
                            struct unpairable_players *out)
{
    uint64_t *stuck = graph_new_set(&t->graph);
    bool has_memory = stuck != NULL;

    for (int v = 0; v < t->count && t->graph.size > t->count; v++)
        if (!field->players[v].barred_from_bye)
            graph_join(&t->graph, v, t->count);
    test_match(t);
    if (has_memory)
        find_stuck(t, stuck);
    for (size_t i = 0; i < field->event->player_count && has_memory; i++) {
        int v = field->index_of_player[i], number = field->event->players[i].number;

        if (v < 0)
            continue;
        out->left_over += t->mate[v] == NO_VERTEX;
        if (set_has(stuck, v))
            has_memory = number_list_add(&out->stuck, number);
    }
    free(stuck);
    return has_memory;
}

bool unpairable_find(const struct swiss_field *field, struct unpairable_players *out)
{
    struct completion_test t;

    *out = (struct unpairable_players){0};

    bool has_memory =
        test_of_field(&t, field, field->count % 2 == 1) && list_unpairable(field, &t, out);
    test_free(&t);
    return has_memory;
}

void unpairable_free(struct unpairable_players *unpairable)
{
    free(unpairable->stuck.numbers);
    *unpairable = (struct unpairable_players){0};
}
