#include "lib/pairing/swiss/keep_apart.h"

#include <stdlib.h>

#include "lib/pairing/swiss/exempt_pairs.h"
#include "lib/pairing/swiss/swiss.h"
#include "lib/pairing/systems.h"
#include "lib/players/column_groups.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_APART_MEET, "round {round}: {white} and {black} meet, though both have the {column} "
                        "'{value}'; no pairing keeps all such players apart");
MESSAGE(MSG_APART_MEET_BY_HAND, "round {round}: {white} and {black} meet as the arbiter has set "
                                "it, though both have the {column} '{value}'");

/* The rules that hold in a round, each with the group of every player: see column_groups_find(). */
struct rules_in_force {
    const struct event *event;
    const char *columns[EVENT_MAX_APART_RULES];
    int *groups[EVENT_MAX_APART_RULES];
    size_t count;
};

static bool rules_init(struct rules_in_force *rules, const struct event *event, int round)
{
    *rules = (struct rules_in_force){event};
    if (!pairing_system_of(event)->swiss || event_is_for_teams(event))
        return true;
    for (size_t i = 0; i < event->apart_count; i++) {
        const struct apart_rule *rule = &event->apart[i];

        if (round > rule->last_round)
            continue;
        rules->columns[rules->count] = rule->column;
        rules->groups[rules->count] =
            column_groups_find(event->players, event->player_count, slice_of(rule->column));
        if (!rules->groups[rules->count++])
            return false;
    }
    return true;
}

static void rules_free(struct rules_in_force *rules)
{
    for (size_t i = 0; i < rules->count; i++)
        free(rules->groups[i]);
}

static size_t index_of(const struct event *event, int number)
{
    return (size_t)(event_player(event, number) - event->players);
}

/* The first column that two of the event's players share, or NULL. */
static const char *shared_column(const struct rules_in_force *rules, const struct player *a,
                                 const struct player *b)
{
    for (size_t i = 0; i < rules->count; i++) {
        int group = rules->groups[i][a - rules->event->players];

        if (group && group == rules->groups[i][b - rules->event->players])
            return rules->columns[i];
    }
    return NULL;
}

static bool are_mates(const void *rules, const struct player *a, const struct player *b)
{
    return shared_column(rules, a, b) != NULL;
}

/* One round's groups in the making. The arrays have an item for each of the event's players. */
struct group_maker {
    struct event *event;
    int round;
    bool *is_present;
    int *exempt_with; /* the starting number of the one mate who may be met, or 0 */
    struct number_list unexempted, firsts, seconds; /* of one value; the last two are pairs */
};

/*
 * Forbids those without an exemption, and one of each exempted pair: the first if the pair's index
 * has a bit of `mask`, and else the second. `is_reversed` takes the others.
 */
static void add_group(struct group_maker *m, size_t mask, bool is_reversed)
{
    if (m->unexempted.count + m->firsts.count < 2)
        return;

    struct forbidden_group *group = event_add_forbidden(m->event);
    if (!group)
        return;
    *group = (struct forbidden_group){m->round, m->round, .follows_apart_rule = true};
    for (size_t i = 0; i < m->unexempted.count; i++)
        m->event->failed |= !number_list_add(&group->players, m->unexempted.numbers[i]);
    for (size_t i = 0; i < m->firsts.count; i++) {
        const struct number_list *side =
            ((i & mask) != 0) != is_reversed ? &m->firsts : &m->seconds;

        m->event->failed |= !number_list_add(&group->players, side->numbers[i]);
    }
}

/*
 * The indexes of any two exempted pairs differ in a bit. So two groups for each bit, and two for
 * none, forbid every game but those of the pairs.
 */
static void add_groups_of_value(struct group_maker *m)
{
    add_group(m, 0, false);
    if (m->firsts.count)
        add_group(m, 0, true);
    for (size_t mask = 1; mask < m->firsts.count; mask *= 2) {
        add_group(m, mask, false);
        add_group(m, mask, true);
    }
}

static void gather_value(struct group_maker *m, const int *groups, size_t first)
{
    struct event *event = m->event;

    m->unexempted.count = m->firsts.count = m->seconds.count = 0;
    for (size_t i = first; i < event->player_count; i++) {
        int number = event->players[i].number, other = m->exempt_with[i];

        if (groups[i] != groups[first] || !m->is_present[i])
            continue;
        if (!other || groups[index_of(event, other)] != groups[i])
            event->failed |= !number_list_add(&m->unexempted, number);
        else if (number < other)
            event->failed |=
                !number_list_add(&m->firsts, number) || !number_list_add(&m->seconds, other);
    }
}

static void add_groups(struct group_maker *m, const struct rules_in_force *rules)
{
    for (size_t rule = 0; rule < rules->count; rule++) {
        for (size_t i = 0; i < m->event->player_count; i++) {
            if (rules->groups[rule][i] != (int)i + 1)
                continue;
            gather_value(m, rules->groups[rule], i);
            if (!m->event->failed)
                add_groups_of_value(m);
        }
    }
}

/* The system refuses a board with a player who is absent. */
static void take_fixed_board(struct group_maker *m, struct swiss_field *field, struct board board)
{
    if (board.white != board.black && swiss_field_find(field, board.white) != NO_VERTEX &&
        swiss_field_find(field, board.black) != NO_VERTEX) {
        m->exempt_with[index_of(m->event, board.white)] = board.black;
        m->exempt_with[index_of(m->event, board.black)] = board.white;
    }
    swiss_field_remove(field, board.white);
    swiss_field_remove(field, board.black);
}

static bool forbid(struct group_maker *m, const struct rules_in_force *rules,
                   const struct board *fixed, size_t fixed_count)
{
    struct swiss_field field;
    bool has_memory = pairing_system_of(m->event)->swiss->init_field(&field, m->event, m->round);

    for (size_t i = 0; has_memory && i < m->event->player_count; i++)
        m->is_present[i] = field.index_of_player[i] != NO_VERTEX;
    for (size_t i = 0; has_memory && i < fixed_count; i++)
        take_fixed_board(m, &field, fixed[i]);
    has_memory = has_memory &&
                 exempt_pairs_find(&field, (struct mate_test){are_mates, rules}, m->exempt_with);
    swiss_field_free(&field);
    if (has_memory)
        add_groups(m, rules);
    return has_memory && !m->event->failed;
}

bool keep_apart_forbid(struct event *event, int round, const struct board *fixed,
                       size_t fixed_count)
{
    struct group_maker m = {event, round};
    struct rules_in_force rules;
    bool has_memory = rules_init(&rules, event, round);

    event_drop_apart_groups(event, round);
    if (has_memory && rules.count) {
        m.is_present = calloc(event->player_count + 1, sizeof(*m.is_present));
        m.exempt_with = calloc(event->player_count + 1, sizeof(*m.exempt_with));
        has_memory = m.is_present && m.exempt_with && forbid(&m, &rules, fixed, fixed_count);
    }
    free(m.is_present);
    free(m.exempt_with);
    free(m.unexempted.numbers);
    free(m.firsts.numbers);
    free(m.seconds.numbers);
    rules_free(&rules);
    return has_memory;
}

static bool is_fixed(const struct round_pairing *pairing, struct board board)
{
    for (size_t i = 0; i < pairing->fixed_count; i++)
        if (pairing->fixed[i].white == board.white)
            return true;
    return false;
}

static void report_board(const struct round_pairing *pairing, const struct rules_in_force *rules,
                         struct board board)
{
    const struct event *event = pairing->event;
    const struct player *white = event_player(event, board.white);
    const char *column =
        board.black ? shared_column(rules, white, event_player(event, board.black)) : NULL;

    if (column)
        sink_report(pairing->sink, SEVERITY_WARNING, FINDING_IRREGULAR_PAIR, (struct place){0},
                    is_fixed(pairing, board) ? MSG_APART_MEET_BY_HAND : MSG_APART_MEET,
                    pairing->round, PLAYER_LABEL(event, board.white),
                    PLAYER_LABEL(event, board.black), column,
                    player_column(white, slice_of(column)));
}

void keep_apart_report(const struct round_pairing *pairing)
{
    struct rules_in_force rules;

    if (rules_init(&rules, pairing->event, pairing->round))
        for (size_t i = 0; i < pairing->count && rules.count; i++)
            report_board(pairing, &rules, pairing->boards[i]);
    else
        sink_out_of_memory(pairing->sink);
    rules_free(&rules);
}
