#include "lib/pairing/team_view.h"

#include "lib/pairing/systems.h"
#include "lib/pairing/team_rules.h"

static void copy_settings(struct event *teams, const struct event *event)
{
    const struct team_points *worth = &event->team_points;

    for (int i = 0; i < INFO_COUNT; i++)
        teams->info[i] = event->info[i];
    teams->system = pairing_system_of(event);
    teams->planned_rounds = event->planned_rounds;
    teams->first_early_round = event->first_early_round;
    teams->initial_seat = event->initial_seat;
    teams->baku = event->baku;
    teams->has_seed = event->has_seed;
    teams->seed = event->seed;
    teams->sides_by_lot = event->sides_by_lot;
    teams->points = point_system_make(worth->win, worth->draw, worth->loss);
    teams->points.pairing_bye = worth->has_bye_match ? worth->bye_match : worth->draw;
}

static void copy_rules(struct event *teams, const struct team_results *results)
{
    const struct event *event = results->event;

    for (size_t i = 0; i < event->acceleration_count; i++) {
        struct acceleration *copy = event_add_acceleration(teams);

        if (!copy)
            return;
        *copy = event->accelerations[i];
        copy->points = results->ranks_by_games ? copy->points : copy->match_points;
    }
    for (size_t i = 0; i < event->forbidden_count; i++) {
        const struct forbidden_group *group = &event->forbidden[i];
        struct forbidden_group *copy = event_add_forbidden(teams);

        if (!copy)
            return;
        *copy = (struct forbidden_group){group->first_round, group->last_round};
        for (size_t k = 0; k < group->players.count; k++)
            teams->failed |= !number_list_add(&copy->players, group->players.numbers[k]);
    }
}

static void add_teams(struct event *teams, const struct team_results *results)
{
    for (int number = 1; number <= TEAM_MAX_NUMBER; number++) {
        struct player *player = results->indices[number] ? event_add_player(teams) : NULL;

        if (!player)
            continue;

        const struct event_team *team = &results->event->teams[results->indices[number] - 1];
        player->number = number;
        player->name = team->name;
        player->rating = team->strength;
        player->withdrawn_from = team->withdrawn_from;
    }
}

static void add_match(struct event *teams, const struct team_results *results, int round, int team)
{
    struct team_entry first = team_results_entry(results, team, round);
    struct team_entry second = team_results_entry(results, first.opponent, round);
    bool is_first = first.seat == second.seat
                        ? team < first.opponent
                        : first.seat == SEAT_WHITE || second.seat == SEAT_BLACK;
    uint8_t flags = first.seat == second.seat ? GAME_NO_COLOUR : 0;

    if (!is_first || second.opponent != team || first.opponent == team)
        return;
    event_add_game(teams, round, first.match_number,
                   (struct event_game){{team, first.opponent},
                                       {(uint8_t)first.kind, (uint8_t)second.kind},
                                       {flags, flags}});
    if (first.kind == ENTRY_DRAW && (first.advances || second.advances))
        event_set_decision(teams, round, first.advances ? team : first.opponent, DECISION_ADVANCES);
}

static void add_round(struct event *teams, const struct team_results *results, int round)
{
    for (size_t i = 0; i < teams->player_count; i++) {
        int team = teams->players[i].number;
        struct team_entry entry = team_results_entry(results, team, round);
        /* A team that rests is on the pairing list, after the matches. */
        bool rests = entry.kind == ENTRY_ZERO_BYE && teams->system->cycles;

        if (entry.opponent)
            add_match(teams, results, round, team);
        else if (entry.kind == ENTRY_FULL_BYE && teams->system->eliminates)
            event_set_bye(teams, round, (struct bye){team, ENTRY_PAIRING_BYE});
        else if (entry_kind_is_bye(entry.kind))
            event_set_bye(teams, round,
                          (struct bye){team, entry.kind, rests ? TEAM_MAX_NUMBER : 0});
    }
}

bool team_view_make(struct team_view *view, const struct event *event)
{
    *view = (struct team_view){event_new(), team_results_new(event)};
    if (!view->teams || !view->results)
        return false;
    view->teams->team_results = view->results;
    copy_settings(view->teams, event);
    team_rules_set_board_count(view->teams, view->results->board_count);
    copy_rules(view->teams, view->results);
    add_teams(view->teams, view->results);
    for (int round = 1; round <= view->results->rounds && !view->teams->failed; round++)
        add_round(view->teams, view->results, round);
    return !view->teams->failed;
}

void team_view_free(struct team_view *view)
{
    event_free(view->teams);
    team_results_free(view->results);
    *view = (struct team_view){0};
}

const struct event *team_view_competitors(struct team_view *view, const struct event *event)
{
    *view = (struct team_view){0};
    if (!event_is_for_teams(event))
        return event;
    return team_view_make(view, event) ? view->teams : NULL;
}
