#include "lib/pairing/team_swiss/team_field.h"

#include <stdlib.h>

#include "lib/pairing/pairing.h"
#include "lib/pairing/team_results.h"

enum seat team_field_past_seat(const struct team_field *field, int number, int back)
{
    for (int round = field->round - 1; round >= 1; round--) {
        struct event_entry entry = event_entry(field->event, number, round);

        if (entry_is_played(entry) && entry.seat && back-- == 0)
            return entry.seat;
    }
    return SEAT_NONE;
}

int team_field_met_in(const struct team_field *field, int one, int other)
{
    for (int round = 1; round < field->round; round++) {
        struct event_entry entry = event_entry(field->event, one, round);

        if (entry.opponent == other && entry_is_played(entry))
            return round;
    }
    return 0;
}

static event_points score_in(const struct event *event, int number, int round)
{
    return team_results_totals(event->team_results, number, round - 1).primary +
           event_virtual_points(event, event_player(event, number), round);
}

static void find_preference(const struct team_field *field, bool is_last_round,
                            struct swiss_team *team)
{
    enum seat last = team_field_past_seat(field, team->number, 0);
    enum seat twice = last == team_field_past_seat(field, team->number, 1) ? last : SEAT_NONE;
    int difference = team->colour_difference;

    if (field->code.preferences == TEAM_PREFERENCES_NONE)
        return;
    if (difference <= -2 || (difference <= 0 && twice == SEAT_BLACK))
        team->wants = SEAT_WHITE;
    else if (difference >= 2 || (difference >= 0 && twice == SEAT_WHITE))
        team->wants = SEAT_BLACK;
    team->wants_strongly = team->wants != SEAT_NONE;
    if (team->wants || field->code.preferences != TEAM_PREFERENCES_TYPE_B)
        return;
    if (difference)
        team->wants = difference < 0 ? SEAT_WHITE : SEAT_BLACK;
    else if (!is_last_round)
        team->wants = seat_other(last);
}

static struct swiss_team read_team(const struct team_field *field, int number)
{
    const struct event *event = field->event;
    int round = field->round;
    int total = event->planned_rounds ? event->planned_rounds : event_paired_rounds(event);
    struct team_totals totals = team_results_totals(event->team_results, number, round - 1);
    struct swiss_team team = {number, totals.primary, totals.secondary,
                              score_in(event, number, round)};
    struct event_entry before = event_entry(event, number, round - 1);

    for (int past = 1; past < round; past++) {
        struct event_entry entry = event_entry(event, number, past);

        team.played += entry_is_played(entry);
        if (entry_is_played(entry) && entry.seat)
            team.colour_difference += entry.seat == SEAT_WHITE ? 1 : -1;
        team.is_barred_from_bye |= entry.kind == ENTRY_FORFEIT_WIN ||
                                   entry.kind == ENTRY_PAIRING_BYE || entry.kind == ENTRY_FULL_BYE;
    }
    team.has_floated =
        round < total - 1 && entry_is_played(before) &&
        score_in(event, number, round - 1) != score_in(event, before.opponent, round - 1);
    find_preference(field, round >= total, &team);
    return team;
}

static int compare_teams(const void *left, const void *right)
{
    const struct swiss_team *a = left, *b = right;

    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return a->number - b->number;
}

int team_field_find(const struct team_field *field, int number)
{
    for (int i = 0; i < field->count; i++)
        if (field->teams[i].number == number)
            return i;
    return NO_VERTEX;
}

static void forbid_pair(struct team_field *field, const int *places, int one, int other)
{
    if (one <= TEAM_MAX_NUMBER && other <= TEAM_MAX_NUMBER && places[one] && places[other])
        graph_disconnect(&field->may_meet, places[one] - 1, places[other] - 1);
}

static void join_compatible(struct team_field *field)
{
    const struct event *event = field->event;
    int places[TEAM_MAX_NUMBER + 1] = {0}; /* by number, from 1 */

    for (int i = 0; i < field->count; i++) {
        places[field->teams[i].number] = i + 1;
        set_add_range(graph_row(&field->may_meet, i), 0, field->count);
        set_remove(graph_row(&field->may_meet, i), i);
    }
    for (int round = 1; round < field->round; round++) {
        const struct event_round *past = event_round(event, round);

        for (size_t i = 0; i < past->game_count; i++)
            if (entry_kind_is_played(past->games[i].kinds[WHITE]))
                forbid_pair(field, places, past->games[i].players[WHITE],
                            past->games[i].players[BLACK]);
    }
    for (size_t i = 0; i < event->forbidden_count; i++) {
        const struct forbidden_group *group = &event->forbidden[i];

        if (field->round < group->first_round || field->round > group->last_round)
            continue;
        for (size_t a = 0; a < group->players.count; a++)
            for (size_t b = 0; b < a; b++)
                forbid_pair(field, places, group->players.numbers[a], group->players.numbers[b]);
    }
}

static bool is_fixed(const struct board *fixed, size_t count, int number)
{
    for (size_t i = 0; i < count; i++)
        if (fixed[i].white == number || fixed[i].black == number)
            return true;
    return false;
}

/* If the event states no initial colour, it is inferred from the colours of round 1. */
static enum seat find_initial_seat(const struct event *event)
{
    for (size_t i = 0; i < event->player_count && !event->initial_seat; i++) {
        int number = event->players[i].number;
        struct event_entry entry = event_entry(event, number, 1);

        if (entry.seat && entry.opponent > number)
            return number % 2 ? entry.seat : seat_other(entry.seat);
    }
    return event->initial_seat ? event->initial_seat : SEAT_WHITE;
}

bool team_field_init(struct team_field *field, const struct event *event, int round,
                     const struct board *fixed, size_t fixed_count)
{
    bool is_past = round <= event_paired_rounds(event);

    *field = (struct team_field){
        event, round, team_code_read(slice_of(event->info[INFO_TYPE_CODE])),
        find_initial_seat(event), calloc(event->player_count + 1, sizeof(*field->teams))};
    if (!field->teams)
        return false;
    for (size_t i = 0; i < event->player_count; i++) {
        const struct player *team = &event->players[i];

        if ((is_past ? entry_was_paired(event_entry(event, team->number, round))
                     : event_expects(event, team, round)) &&
            !is_fixed(fixed, fixed_count, team->number))
            field->teams[field->count++] = read_team(field, team->number);
    }
    qsort(field->teams, (size_t)field->count, sizeof(*field->teams), compare_teams);
    if (!graph_init(&field->may_meet, field->count))
        return false;
    join_compatible(field);
    return true;
}

void team_field_free(struct team_field *field)
{
    free(field->teams);
    graph_free(&field->may_meet);
}
