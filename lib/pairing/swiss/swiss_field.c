#include "lib/pairing/swiss/swiss_field.h"

#include <stdlib.h>

#include "lib/pairing/past_rounds.h"

static event_points score_before(const struct event *event, const struct player *player, int round)
{
    return event_pairing_score(event, player, round - 1) +
           event_virtual_points(event, player, round);
}

static enum float_direction float_in(const struct event *event, const struct player *player,
                                     int round)
{
    struct event_entry entry = past_rounds_entry(event, player, round);

    if (round < 1)
        return FLOAT_NONE;
    if (!entry_is_game(entry)) {
        bool gained = entry.kind == ENTRY_PAIRING_BYE ||
                      event_round_points(event, player, round) > event_match_points(event).loss;

        return gained ? FLOAT_DOWN : FLOAT_NONE;
    }

    event_points own = score_before(event, player, round);
    event_points other = score_before(event, event_player(event, entry.opponent), round);
    if (own == other)
        return FLOAT_NONE;
    return own > other ? FLOAT_DOWN : FLOAT_UP;
}

static void set_preference(struct swiss_player *c, enum seat last)
{
    int size = abs(c->colour_difference);
    enum seat lacking = c->colour_difference > 0 ? SEAT_BLACK : SEAT_WHITE;

    c->wants = size >= 2 || (size == 1 && !c->same_colour_twice) ? lacking : seat_other(last);
    if (size >= 2 || c->same_colour_twice)
        c->preference = PREFERENCE_ABSOLUTE;
    else if (size == 1)
        c->preference = PREFERENCE_STRONG;
    else
        c->preference = last ? PREFERENCE_MILD : PREFERENCE_NONE;
}

static struct swiss_player swiss_player_for(const struct event *event, const struct player *player,
                                            int round)
{
    struct swiss_player c = {
        .player = player,
        .order = event_order(event, player),
        .score = score_before(event, player, round),
        .floats = {float_in(event, player, round - 1), float_in(event, player, round - 2)},
    };
    enum seat last = SEAT_NONE;

    for (int r = 1; r < round; r++) {
        struct event_entry entry = past_rounds_entry(event, player, r);

        if (entry_is_game(entry)) {
            c.colour_difference += entry.seat == SEAT_WHITE ? 1 : -1;
            c.same_colour_twice = entry.seat == last;
            last = entry.seat;
        } else {
            c.unplayed++;
            c.barred_from_bye |=
                entry.kind == ENTRY_PAIRING_BYE ||
                event_round_points(event, player, r) >= event_match_points(event).win;
        }
    }
    set_preference(&c, last);
    return c;
}

static bool is_present(const struct event *event, const struct player *player, int round,
                       int paired_rounds)
{
    struct event_entry entry = event_entry(event, player->number, round);

    if (round <= paired_rounds)
        return entry_was_paired(entry) && !player->stand_in;
    return event_expects(event, player, round);
}

static int compare_order(const void *a, const void *b)
{
    return ((const struct swiss_player *)a)->order - ((const struct swiss_player *)b)->order;
}

static int compare_rank(const void *left, const void *right)
{
    const struct swiss_player *a = left, *b = right;

    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return a->order - b->order;
}

bool swiss_field_init(struct swiss_field *field, const struct event *event, int round)
{
    int paired_rounds = event_paired_rounds(event), counted = 0;
    int last_round = event->planned_rounds ? event->planned_rounds : paired_rounds;
    struct swiss_player *all = calloc(event->player_count + 1, sizeof(*all));

    *field = (struct swiss_field){event, round, last_round,
                                  all,   0,     calloc(event->player_count + 1, sizeof(int))};
    if (!all || !field->index_of_player)
        return false;
    for (size_t i = 0; i < event->player_count; i++) {
        all[i] = swiss_player_for(event, &event->players[i], round);
        field->index_of_player[i] = -1;
    }
    qsort(all, event->player_count, sizeof(*all), compare_order);
    for (size_t i = 0; i < event->player_count; i++) {
        bool present = is_present(event, all[i].player, round, paired_rounds);

        counted += present || past_rounds_include(event, all[i].player, round - 1);
        all[i].odd_number = counted % 2 == 1;
        if (present)
            all[field->count++] = all[i];
    }
    qsort(all, (size_t)field->count, sizeof(*all), compare_rank);
    for (int i = 0; i < field->count; i++)
        field->index_of_player[all[i].player - event->players] = i;
    return true;
}

void swiss_field_free(struct swiss_field *field)
{
    free(field->players);
    free(field->index_of_player);
    *field = (struct swiss_field){0};
}

int swiss_field_find(const struct swiss_field *field, int number)
{
    const struct player *player = event_player(field->event, number);

    return player ? field->index_of_player[player - field->event->players] : -1;
}

void swiss_field_remove(struct swiss_field *field, int number)
{
    int index = swiss_field_find(field, number);

    if (index < 0)
        return;
    field->index_of_player[field->players[index].player - field->event->players] = -1;
    field->count--;
    for (int i = index; i < field->count; i++) {
        field->players[i] = field->players[i + 1];
        field->index_of_player[field->players[i].player - field->event->players] = i;
    }
}

int swiss_field_meeting(const struct swiss_field *field, int a, int b)
{
    for (int round = 1; round < field->round; round++) {
        struct event_entry entry =
            event_entry(field->event, field->players[a].player->number, round);

        if (entry_is_game(entry) && entry.opponent == field->players[b].player->number)
            return round;
    }
    return 0;
}

static bool is_in_force(const struct forbidden_group *group, int round)
{
    return round >= group->first_round && round <= group->last_round;
}

/* The colour that the player will not yield to anybody but a topscorer. */
static enum seat required_colour(const struct swiss_player *c)
{
    return c->preference == PREFERENCE_ABSOLUTE && !c->topscorer ? c->wants : SEAT_NONE;
}

enum swiss_obstacle swiss_field_obstacle(const struct swiss_field *field, int a, int b)
{
    if (b == NO_VERTEX)
        return field->players[a].barred_from_bye ? OBSTACLE_SECOND_BYE : OBSTACLE_NONE;

    const struct swiss_player *x = &field->players[a], *y = &field->players[b];
    if (swiss_field_meeting(field, a, b))
        return OBSTACLE_MET;
    for (size_t i = 0; i < field->event->forbidden_count; i++) {
        const struct forbidden_group *group = &field->event->forbidden[i];

        if (is_in_force(group, field->round) &&
            number_list_has(&group->players, x->player->number) &&
            number_list_has(&group->players, y->player->number))
            return OBSTACLE_FORBIDDEN;
    }
    return required_colour(x) && required_colour(x) == required_colour(y) ? OBSTACLE_SAME_COLOUR
                                                                          : OBSTACLE_NONE;
}

/* The graph that is being joined. */
struct graph_builder {
    const struct swiss_field *field;
    struct graph *graph;
    int *vertex_of; /* for each player */
    uint64_t *set;
};

static int vertex_numbered(const struct graph_builder *j, int number)
{
    int player_index = swiss_field_find(j->field, number);

    return player_index < 0 ? NO_VERTEX : j->vertex_of[player_index];
}

/* Removes every edge within the set, and empties it. */
static void disconnect_set(struct graph_builder *j)
{
    int words = j->graph->words;

    for (int word = 0; word < words; word++) {
        for (uint64_t bits = j->set[word]; bits;) {
            uint64_t *row = graph_row(j->graph, word * 64 + bits_pop(&bits));

            for (int k = 0; k < words; k++)
                row[k] &= ~j->set[k];
        }
    }
    memset(j->set, 0, (size_t)words * sizeof(*j->set));
}

static void disconnect_forbidden(struct graph_builder *j, const struct forbidden_group *group)
{
    for (size_t i = 0; i < group->players.count; i++) {
        int v = vertex_numbered(j, group->players.numbers[i]);

        if (v != NO_VERTEX)
            set_add(j->set, v);
    }
    disconnect_set(j);
}

static void join_unmet(struct graph_builder *j, const struct player *player, int v, int count)
{
    uint64_t *row = graph_row(j->graph, v);

    set_add_range(row, 0, count);
    set_remove(row, v);
    for (int round = 1; round < j->field->round; round++) {
        struct event_entry entry = event_entry(j->field->event, player->number, round);
        int w = entry_is_game(entry) ? vertex_numbered(j, entry.opponent) : NO_VERTEX;

        if (w != NO_VERTEX)
            set_remove(row, w);
    }
}

static void join_members(struct graph_builder *j, const int *members, int count)
{
    const struct swiss_field *field = j->field;

    for (int i = 0; i < field->count; i++)
        j->vertex_of[i] = NO_VERTEX;
    for (int v = 0; v < count; v++)
        j->vertex_of[members[v]] = v;
    for (int v = 0; v < count; v++)
        join_unmet(j, field->players[members[v]].player, v, count);
    for (enum seat seat = SEAT_WHITE; seat <= SEAT_BLACK; seat++) {
        for (int v = 0; v < count; v++)
            if (required_colour(&field->players[members[v]]) == seat)
                set_add(j->set, v);
        disconnect_set(j);
    }
    for (size_t i = 0; i < field->event->forbidden_count; i++)
        if (is_in_force(&field->event->forbidden[i], field->round))
            disconnect_forbidden(j, &field->event->forbidden[i]);
}

bool swiss_field_join_compatible(const struct swiss_field *field, const int *members, int count,
                                 struct graph *graph)
{
    struct graph_builder j = {field, graph, calloc((size_t)field->count + 1, sizeof(int)),
                              graph_new_set(graph)};
    bool has_memory = j.vertex_of && j.set;

    if (has_memory)
        join_members(&j, members, count);
    free(j.vertex_of);
    free(j.set);
    return has_memory;
}

bool swiss_field_make_graph(const struct swiss_field *field, struct graph *graph)
{
    int *members = calloc((size_t)field->count + 1, sizeof(*members));

    for (int v = 0; members && v < field->count; v++)
        members[v] = v;

    bool has_memory = members && graph_init(graph, field->count + field->count % 2) &&
                      swiss_field_join_compatible(field, members, field->count, graph);
    for (int v = 0; has_memory && v < field->count && field->count % 2 == 1; v++)
        if (!field->players[v].barred_from_bye)
            graph_join(graph, v, field->count);
    free(members);
    return has_memory;
}
