#include "lib/pairing/team_swiss/team_brackets.h"

#include <stdlib.h>

#include "lib/pairing/matching/matching_set.h"

/* Some teams of the field as the vertices of a graph, and the ways to pair them all. */
struct team_group {
    const struct team_field *field;
    const struct team_placement *placements;
    const int *teams; /* their places in the field */
    struct graph graph;
    struct matching_set matchings;

    /* For the costs of upfloaters. The teams are then by score, with the residents first. */
    int residents;
    struct vertex_range range;
};

struct bracket_maker {
    const struct team_field *field;
    struct team_placement *placements;
    int *unpaired, *bracket; /* places in the field; `bracket` is sorted by team number */
    int unpaired_count, bracket_count;
    bool failed;
};

static const struct swiss_team *team_at(const struct team_group *group, int vertex)
{
    return &group->field->teams[group->teams[vertex]];
}

/* Set `field`, `placements` and `teams` first. The group is to be closed in any case. */
static enum matching_status group_open(struct team_group *group, int count)
{
    if (!graph_init(&group->graph, count))
        return MATCHING_NO_MEMORY;
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++)
            if (graph_has(&group->field->may_meet, group->teams[a], group->teams[b]))
                graph_join(&group->graph, a, b);
    return matching_set_init(&group->matchings, &group->graph);
}

/* False if memory has run out. */
static bool group_close(struct team_group *group, enum matching_status status)
{
    bool has_memory = status != MATCHING_NO_MEMORY && !group->matchings.failed;

    matching_set_free(&group->matchings);
    graph_free(&group->graph);
    return has_memory;
}

static bool is_pairable(struct bracket_maker *m, const int *teams, int count)
{
    struct team_group group = {m->field, m->placements, teams};

    if (count == 0 || count % 2)
        return count == 0;

    enum matching_status status = group_open(&group, count);
    m->failed |= !group_close(&group, status);
    return status == MATCHING_FOUND;
}

static bool takes_bye_before(const struct swiss_team *a, const struct swiss_team *b)
{
    if (a->score != b->score)
        return a->score < b->score;
    return a->played != b->played ? a->played > b->played : a->number > b->number;
}

static void list_all_but(struct bracket_maker *m, int left_out)
{
    m->unpaired_count = 0;
    for (int i = 0; i < m->field->count; i++)
        if (i != left_out)
            m->unpaired[m->unpaired_count++] = i;
}

/* Leaves the others as the unpaired. False if they cannot be paired, whoever has the bye. */
static bool give_bye(struct bracket_maker *m)
{
    const struct swiss_team *teams = m->field->teams;

    list_all_but(m, NO_VERTEX);
    if (m->field->count % 2 == 0)
        return is_pairable(m, m->unpaired, m->unpaired_count);
    for (int tried = NO_VERTEX; !m->failed;) {
        int next = NO_VERTEX;

        for (int i = 0; i < m->field->count; i++)
            if (!teams[i].is_barred_from_bye &&
                (tried == NO_VERTEX || takes_bye_before(&teams[tried], &teams[i])) &&
                (next == NO_VERTEX || takes_bye_before(&teams[i], &teams[next])))
                next = i;
        if (next == NO_VERTEX)
            return false;
        list_all_but(m, tried = next);
        if (is_pairable(m, m->unpaired, m->unpaired_count))
            return true;
    }
    return false;
}

static bool is_in(struct vertex_range range, int vertex)
{
    return vertex >= range.first && vertex < range.end;
}

static int64_t cost_of_upfloater_in_range(const void *context, int a, int b)
{
    const struct team_group *group = context;

    return a < group->residents && is_in(group->range, b);
}

static int64_t cost_of_leaving_range(const void *context, int a, int b)
{
    const struct team_group *group = context;

    return is_in(group->range, a) && b >= group->range.end;
}

static int64_t cost_of_floating_again(const void *context, int a, int b)
{
    const struct team_group *group = context;

    return a < group->residents && b >= group->residents && team_at(group, b)->has_floated;
}

static int64_t minimise(struct team_group *group, int64_t (*cost)(const void *, int, int),
                        int limit)
{
    return matching_set_minimise(&group->matchings, (struct edge_cost){cost, group}, limit);
}

/* C4 and C5: as few as can be, and then as few as can be from each score, from the lowest up. */
static int limit_upfloaters(struct team_group *group)
{
    int count = group->graph.size;

    group->range = (struct vertex_range){group->residents, count};

    int upfloaters = (int)minimise(group, cost_of_upfloater_in_range, group->residents);
    for (int end = count, first = count; end > group->residents; end = first) {
        while (first > group->residents &&
               team_at(group, first - 1)->score == team_at(group, end - 1)->score)
            first--;
        group->range = (struct vertex_range){first, end};
        minimise(group, cost_of_upfloater_in_range, group->residents);
    }
    return upfloaters;
}

/* C6: whether what is left of the next score group, as the round began, needs at most one
 * upfloater. */
static bool passes_look_ahead(struct team_group *group)
{
    const struct team_field *field = group->field;
    int next = group->teams[0], end = group->residents;

    while (next < field->count && field->teams[next].score == team_at(group, 0)->score)
        next++;
    while (end < group->graph.size && team_at(group, end)->score == field->teams[next].score)
        end++;
    group->range = (struct vertex_range){group->residents, end};
    return minimise(group, cost_of_leaving_range, end) <= 1;
}

/* With `looks_ahead`, marks nobody and returns false if no set of upfloaters meets C6. */
static bool mark_upfloaters(struct bracket_maker *m, int residents, bool looks_ahead)
{
    struct team_group group = {m->field, m->placements, m->unpaired, .residents = residents};
    enum matching_status status = group_open(&group, m->unpaired_count);
    int wanted = status == MATCHING_FOUND ? limit_upfloaters(&group) : 0;
    bool passes = !wanted || !looks_ahead || passes_look_ahead(&group);

    if (wanted && passes)
        minimise(&group, cost_of_floating_again, residents);
    for (int v = residents; passes && wanted && v < m->unpaired_count; v++) {
        if (!matching_set_prefer(&group.matchings, v, (struct vertex_range){0, residents}, true))
            continue;
        m->placements[m->unpaired[v]].is_upfloater = true;
        wanted--;
    }
    m->failed |= !group_close(&group, status);
    return passes;
}

static void add_by_number(const struct team_field *field, int *teams, int *count, int team)
{
    int at = (*count)++;

    for (; at > 0 && field->teams[teams[at - 1]].number > field->teams[team].number; at--)
        teams[at] = teams[at - 1];
    teams[at] = team;
}

/* Moves the highest score group and its upfloaters out of the unpaired. */
static void make_bracket(struct bracket_maker *m)
{
    const struct swiss_team *teams = m->field->teams;
    int residents = 1, kept = 0;

    while (residents < m->unpaired_count &&
           teams[m->unpaired[residents]].score == teams[m->unpaired[0]].score)
        residents++;
    if (!(is_pairable(m, m->unpaired, residents) &&
          is_pairable(m, m->unpaired + residents, m->unpaired_count - residents)) &&
        !mark_upfloaters(m, residents, true))
        mark_upfloaters(m, residents, false);
    m->bracket_count = 0;
    for (int i = 0; i < m->unpaired_count; i++) {
        if (i < residents || m->placements[m->unpaired[i]].is_upfloater)
            add_by_number(m->field, m->bracket, &m->bracket_count, m->unpaired[i]);
        else
            m->unpaired[kept++] = m->unpaired[i];
    }
    m->unpaired_count = kept;
}

static int64_t cost_of_clash(const void *context, int a, int b)
{
    return team_at(context, a)->wants && team_at(context, a)->wants == team_at(context, b)->wants;
}

static int64_t cost_of_strong_clash(const void *context, int a, int b)
{
    return cost_of_clash(context, a, b) && team_at(context, a)->wants_strongly &&
           team_at(context, b)->wants_strongly;
}

static int64_t cost_of_floater_meeting_upfloater(const void *context, int a, int b)
{
    const struct team_group *group = context;
    bool a_is_up = group->placements[group->teams[a]].is_upfloater;
    bool b_is_up = group->placements[group->teams[b]].is_upfloater;

    return a_is_up != b_is_up && team_at(group, a_is_up ? b : a)->has_floated;
}

/* C8, C9 and C10. */
static int64_t (*const bracket_costs[CRITERION_ORDER])(const void *, int, int) = {
    [CRITERION_COLOURS] = cost_of_clash,
    [CRITERION_STRONG_COLOURS] = cost_of_strong_clash,
    [CRITERION_FLOATERS] = cost_of_floater_meeting_upfloater,
};

/*
 * Chooses among equally good pairings. The teams that have the smaller number in their pair get the
 * lowest numbers possible; then each of them in turn gets the lowest opponent possible.
 */
static void take_first_pairing(struct team_group *group)
{
    int count = group->graph.size;

    for (int v = 0, tops = 0; 2 * tops < count && v < count; v++)
        tops +=
            matching_set_prefer(&group->matchings, v, (struct vertex_range){v + 1, count}, true);
    for (int v = 0; v < count; v++)
        if (group->matchings.mate[v] > v)
            matching_set_lowest(&group->matchings, v);
}

static void pair_bracket(struct bracket_maker *m, int number)
{
    struct team_group group = {m->field, m->placements, m->bracket};
    enum matching_status status = group_open(&group, m->bracket_count);

    if (status == MATCHING_FOUND) {
        for (enum bracket_criterion criterion = 0; criterion < CRITERION_ORDER; criterion++)
            minimise(&group, bracket_costs[criterion], m->bracket_count);
        take_first_pairing(&group);
        for (int v = 0; v < m->bracket_count; v++) {
            m->placements[m->bracket[v]].opponent = m->bracket[group.matchings.mate[v]];
            m->placements[m->bracket[v]].bracket = number;
        }
    }
    m->failed |= !group_close(&group, status);
}

enum matching_status team_brackets_pair(const struct team_field *field, struct team_placement *out)
{
    struct bracket_maker m = {field, out, calloc((size_t)field->count + 1, sizeof(*m.unpaired)),
                              calloc((size_t)field->count + 1, sizeof(*m.bracket))};

    for (int i = 0; i < field->count; i++)
        out[i] = (struct team_placement){NO_VERTEX};
    m.failed = !m.unpaired || !m.bracket;

    bool can_pair = !m.failed && give_bye(&m);
    for (int number = 1; can_pair && !m.failed && m.unpaired_count; number++) {
        make_bracket(&m);
        pair_bracket(&m, number);
    }
    free(m.unpaired);
    free(m.bracket);
    if (m.failed)
        return MATCHING_NO_MEMORY;
    return can_pair ? MATCHING_FOUND : MATCHING_NONE;
}

/* What the bracket of `team` costs as it is paired. */
static int64_t cost_as_paired(const struct team_field *field,
                              const struct team_placement *placements, int team,
                              enum bracket_criterion criterion)
{
    int64_t cost = 0;

    for (int i = 0; i < field->count; i++) {
        const int pair[] = {i, placements[i].opponent};

        if (placements[i].bracket == placements[team].bracket && pair[1] > i)
            cost += bracket_costs[criterion](&(struct team_group){field, placements, pair}, 0, 1);
    }
    return cost;
}

bool team_brackets_why_not(const struct team_field *field, const struct team_placement *placements,
                           int one, int other, enum bracket_criterion *out)
{
    int *teams = calloc((size_t)field->count, sizeof(*teams)), count = 0;
    const int pair[] = {one, other};
    struct team_group rest = {field, placements, teams}, match = {field, placements, pair};

    if (!teams)
        return false;
    for (int i = 0; i < field->count; i++)
        if (placements[i].bracket == placements[one].bracket && i != one && i != other)
            teams[count++] = i;

    enum matching_status status = group_open(&rest, count);
    *out = status == MATCHING_FOUND ? CRITERION_COLOURS : CRITERION_COMPLETION;
    while (*out < CRITERION_ORDER &&
           minimise(&rest, bracket_costs[*out], count) + bracket_costs[*out](&match, 0, 1) ==
               cost_as_paired(field, placements, one, *out))
        (*out)++;

    bool has_memory = group_close(&rest, status);
    free(teams);
    return has_memory;
}
