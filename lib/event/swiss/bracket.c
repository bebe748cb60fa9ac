/*
 * A candidate for a bracket is a perfect matching of everybody who is not yet paired; the pairs
 * outside the bracket only prove that the round can be finished. In a large field that proof is
 * hardly ever in doubt. So the bracket is first solved with vacancies in place of the players
 * below, which anybody may fill. If the best answer to that easier problem can be completed, it is
 * also the best answer to the real one.
 */
#include "lib/event/swiss/bracket.h"

#include <stdlib.h>

#include "lib/event/swiss/completion.h"

/* How many of the players an attempt looks at. */
enum reach {
    REACH_BRACKET,
    REACH_NEXT_GROUP,
    REACH_ALL,
};

static event_points score_at(const struct bracket *bracket, int member)
{
    return bracket->field->contenders[bracket->members[member]].score;
}

static int group_end(const struct bracket *bracket, int first)
{
    int end = first;

    while (end < bracket->unpaired && score_at(bracket, end) == score_at(bracket, first))
        end++;
    return end;
}

static void find_groups(struct bracket *bracket)
{
    bracket->size = group_end(bracket, bracket->moved_down);
    bracket->next_end = group_end(bracket, bracket->size);
    if (bracket->size == bracket->moved_down)
        bracket->size = 0;
}

enum matching_status bracket_init(struct bracket *bracket, const struct swiss_field *field)
{
    *bracket = (struct bracket){
        .field = field,
        .members = calloc((size_t)field->count + 1, sizeof(int)),
        .unpaired = field->count,
        .has_bye = field->count % 2 == 1,
    };
    if (!bracket->members)
        return MATCHING_NO_MEMORY;
    for (int i = 0; i < field->count; i++)
        bracket->members[i] = i;
    find_groups(bracket);
    return completion_bye_score(bracket, &bracket->bye_score);
}

void bracket_free(struct bracket *bracket)
{
    free(bracket->members);
    bracket->members = NULL;
}

void bracket_advance(struct bracket *bracket, const int *fates)
{
    int kept = 0;

    for (int i = 0; i < bracket->size; i++)
        if (fates[i] == FATE_FLOATS)
            bracket->members[kept++] = bracket->members[i];
    bracket->moved_down = kept;
    for (int i = bracket->size; i < bracket->unpaired; i++)
        bracket->members[kept++] = bracket->members[i];
    bracket->unpaired = kept;
    find_groups(bracket);
}

static void impose(const struct bracket *bracket, const int *demands, struct graph *graph)
{
    for (int v = 0; v < bracket->moved_down; v++)
        graph_part_range(graph, v, 0, bracket->moved_down);
    for (int v = 0; demands && v < bracket->size; v++) {
        if (demands[v] == FATE_FLOATS) {
            graph_part_range(graph, v, 0, bracket->size);
        } else if (demands[v] == FATE_STAYS) {
            graph_part_range(graph, v, bracket->size, graph->size);
        } else if (demands[v] != FATE_OPEN) {
            graph_part_range(graph, v, 0, demands[v]);
            graph_part_range(graph, v, demands[v] + 1, graph->size);
        }
    }
}

/* How many of the members from `first` up to `end` must be left over; -1 when out of memory. */
static int count_left_over(const struct bracket *bracket, int first, int end, const int *demands)
{
    struct graph graph;
    int singles = -1;

    if (graph_init(&graph, end - first) &&
        swiss_field_join_compatible(bracket->field, bracket->members + first, end - first,
                                    &graph)) {
        if (first == 0)
            impose(bracket, demands, &graph);
        singles = completion_count_singles(&graph);
    }
    graph_free(&graph);
    return singles;
}

/* Enough vertices for all who leave the part of the field that is looked at; -1 for no memory. */
static int count_vacancies(const struct bracket *bracket, enum reach reach, const int *demands)
{
    if (reach == REACH_ALL)
        return bracket->has_bye;

    int own = count_left_over(bracket, 0, bracket->size, demands);
    if (reach == REACH_BRACKET || own < 0)
        return own;

    int next = count_left_over(bracket, bracket->size, bracket->next_end, NULL);
    return next < 0 ? next : own + next;
}

static bool build_graph(const struct bracket *bracket, enum reach reach, int players,
                        const int *demands, struct graph *graph)
{
    int vacancies = count_vacancies(bracket, reach, demands);

    if (vacancies < 0 || !graph_init(graph, players + vacancies) ||
        !swiss_field_join_compatible(bracket->field, bracket->members, players, graph))
        return false;
    for (int vacancy = players; vacancy < graph->size; vacancy++)
        for (int v = 0; v < (reach == REACH_NEXT_GROUP ? vacancy : players); v++)
            if (reach != REACH_ALL || completion_may_have_bye(bracket, bracket->members[v]))
                graph_join(graph, v, vacancy);
    impose(bracket, demands, graph);
    return true;
}

static bool is_bye_in_reach(const struct bracket *bracket)
{
    return bracket->has_bye && bracket->bye_score >= score_at(bracket, bracket->size - 1);
}

static enum matching_status attempt(const struct bracket *bracket, enum reach reach,
                                    const int *demands, int *fates, struct verdicts *verdicts)
{
    const int ends[] = {bracket->size, bracket->next_end, bracket->unpaired};
    struct graph graph = {0};
    struct choice choice = {0};
    enum matching_status status = MATCHING_NO_MEMORY;

    if (build_graph(bracket, reach, ends[reach], demands, &graph))
        status = choice_init(&choice, &graph);
    if (status == MATCHING_FOUND) {
        struct arena arena = {
            .field = bracket->field,
            .members = bracket->members,
            .moved_down = bracket->moved_down,
            .bracket_end = bracket->size,
            .next_end = reach == REACH_BRACKET ? graph.size : bracket->next_end,
            .bye = is_bye_in_reach(bracket) ? bracket->unpaired : NO_VERTEX,
        };

        candidate_choose(&arena, &choice, verdicts);
        for (int v = 0; v < bracket->size; v++)
            fates[v] = choice.mate[v] < bracket->size ? choice.mate[v] : FATE_FLOATS;
        if (choice.failed)
            status = MATCHING_NO_MEMORY;
        else if (reach == REACH_BRACKET)
            status = completion_with_flawless_next(bracket, fates);
        else if (reach == REACH_NEXT_GROUP)
            status = completion_after_next(bracket, choice.mate);
    }
    choice_free(&choice);
    graph_free(&graph);
    return status;
}

enum matching_status bracket_solve(const struct bracket *bracket, const int *demands, int *fates,
                                   struct verdicts *verdicts)
{
    bool is_last = bracket->size == bracket->unpaired;
    enum reach reach = is_last || is_bye_in_reach(bracket) ? REACH_ALL : REACH_BRACKET;
    enum matching_status status = attempt(bracket, reach, demands, fates, verdicts);

    while (status == MATCHING_NONE && reach != REACH_ALL)
        status = attempt(bracket, ++reach, demands, fates, verdicts);
    return status;
}
