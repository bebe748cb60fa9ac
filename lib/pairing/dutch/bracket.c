/*
 * A candidate for a bracket is a perfect matching of everybody who is not yet paired; the pairs
 * outside the bracket only prove that the round can be finished. In a large field that proof is
 * hardly ever in doubt. So the bracket is first solved with placeholder vertices in place of the
 * players below, which anybody may be matched to. If the best answer to that easier problem can be
 * completed, it is also the best answer to the real one.
 */
#include "lib/pairing/dutch/bracket.h"

#include <stdlib.h>

#include "lib/pairing/dutch/completion.h"

/* How many of the players an attempt looks at. */
enum bracket_reach {
    REACH_BRACKET,
    REACH_NEXT_GROUP,
    REACH_ALL,
};

static event_points score_at(const struct dutch_bracket *bracket, int member)
{
    return bracket->field->players[bracket->members[member]].score;
}

static int group_end(const struct dutch_bracket *bracket, int first)
{
    int end = first;

    while (end < bracket->unpaired && score_at(bracket, end) == score_at(bracket, first))
        end++;
    return end;
}

static void find_groups(struct dutch_bracket *bracket)
{
    bracket->size = group_end(bracket, bracket->moved_down);
    bracket->next_end = group_end(bracket, bracket->size);
    if (bracket->size == bracket->moved_down)
        bracket->size = 0;
}

enum matching_status bracket_init(struct dutch_bracket *bracket, const struct swiss_field *field)
{
    *bracket = (struct dutch_bracket){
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

void bracket_free(struct dutch_bracket *bracket)
{
    free(bracket->members);
    bracket->members = NULL;
}

void bracket_advance(struct dutch_bracket *bracket, const int *partners)
{
    int kept = 0;

    for (int i = 0; i < bracket->size; i++)
        if (partners[i] == MEMBER_FLOATS)
            bracket->members[kept++] = bracket->members[i];
    bracket->moved_down = kept;
    for (int i = bracket->size; i < bracket->unpaired; i++)
        bracket->members[kept++] = bracket->members[i];
    bracket->unpaired = kept;
    find_groups(bracket);
}

static void apply_constraints(const struct dutch_bracket *bracket, const int *constraints,
                              struct graph *graph)
{
    for (int v = 0; v < bracket->moved_down; v++)
        graph_disconnect_range(graph, v, 0, bracket->moved_down);
    for (int v = 0; constraints && v < bracket->size; v++) {
        if (constraints[v] == MEMBER_FLOATS) {
            graph_disconnect_range(graph, v, 0, bracket->size);
        } else if (constraints[v] == MEMBER_STAYS) {
            graph_disconnect_range(graph, v, bracket->size, graph->size);
        } else if (constraints[v] != MEMBER_UNCONSTRAINED) {
            graph_disconnect_range(graph, v, 0, constraints[v]);
            graph_disconnect_range(graph, v, constraints[v] + 1, graph->size);
        }
    }
}

/* How many of the members from `first` up to `end` must be left over; -1 when out of memory. */
static int count_left_over(const struct dutch_bracket *bracket, int first, int end,
                           const int *constraints)
{
    struct graph graph;
    int singles = -1;

    if (graph_init(&graph, end - first) &&
        swiss_field_join_compatible(bracket->field, bracket->members + first, end - first,
                                    &graph)) {
        if (first == 0)
            apply_constraints(bracket, constraints, &graph);
        singles = completion_count_singles(&graph);
    }
    graph_free(&graph);
    return singles;
}

/* Enough vertices for all who leave the part of the field that is looked at; -1 for no memory. */
static int count_placeholders(const struct dutch_bracket *bracket, enum bracket_reach reach,
                              const int *constraints)
{
    if (reach == REACH_ALL)
        return bracket->has_bye;

    int own = count_left_over(bracket, 0, bracket->size, constraints);
    if (reach == REACH_BRACKET || own < 0)
        return own;

    int next = count_left_over(bracket, bracket->size, bracket->next_end, NULL);
    return next < 0 ? next : own + next;
}

static bool build_graph(const struct dutch_bracket *bracket, enum bracket_reach reach, int players,
                        const int *constraints, struct graph *graph)
{
    int placeholders = count_placeholders(bracket, reach, constraints);

    if (placeholders < 0 || !graph_init(graph, players + placeholders) ||
        !swiss_field_join_compatible(bracket->field, bracket->members, players, graph))
        return false;
    for (int placeholder = players; placeholder < graph->size; placeholder++)
        for (int v = 0; v < (reach == REACH_NEXT_GROUP ? placeholder : players); v++)
            if (reach != REACH_ALL || completion_may_have_bye(bracket, bracket->members[v]))
                graph_join(graph, v, placeholder);
    apply_constraints(bracket, constraints, graph);
    return true;
}

static bool is_bye_in_reach(const struct dutch_bracket *bracket)
{
    return bracket->has_bye && bracket->bye_score >= score_at(bracket, bracket->size - 1);
}

static enum matching_status attempt(const struct dutch_bracket *bracket, enum bracket_reach reach,
                                    const int *constraints, int *partners,
                                    struct candidate_costs *costs)
{
    const int ends[] = {bracket->size, bracket->next_end, bracket->unpaired};
    struct graph graph = {0};
    struct matching_set matchings = {0};
    enum matching_status status = MATCHING_NO_MEMORY;

    if (build_graph(bracket, reach, ends[reach], constraints, &graph))
        status = matching_set_init(&matchings, &graph);
    if (status == MATCHING_FOUND) {
        struct bracket_graph layout = {
            .field = bracket->field,
            .members = bracket->members,
            .moved_down = bracket->moved_down,
            .bracket_end = bracket->size,
            .next_end = reach == REACH_BRACKET ? graph.size : bracket->next_end,
            .bye = is_bye_in_reach(bracket) ? bracket->unpaired : NO_VERTEX,
        };

        candidate_choose(&layout, &matchings, costs);
        for (int v = 0; v < bracket->size; v++)
            partners[v] = matchings.mate[v] < bracket->size ? matchings.mate[v] : MEMBER_FLOATS;
        if (matchings.failed)
            status = MATCHING_NO_MEMORY;
        else if (reach == REACH_BRACKET)
            status = completion_with_full_next(bracket, partners);
        else if (reach == REACH_NEXT_GROUP)
            status = completion_after_next(bracket, matchings.mate);
    }
    matching_set_free(&matchings);
    graph_free(&graph);
    return status;
}

enum matching_status bracket_solve(const struct dutch_bracket *bracket, const int *constraints,
                                   int *partners, struct candidate_costs *costs)
{
    bool is_last = bracket->size == bracket->unpaired;
    enum bracket_reach reach = is_last || is_bye_in_reach(bracket) ? REACH_ALL : REACH_BRACKET;
    enum matching_status status = attempt(bracket, reach, constraints, partners, costs);

    while (status == MATCHING_NONE && reach != REACH_ALL)
        status = attempt(bracket, ++reach, constraints, partners, costs);
    return status;
}
