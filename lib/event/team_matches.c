#include "lib/event/team_matches.h"

#include <stdlib.h>

#include "lib/base/array.h"

struct team_round {
    const struct event *event;
    int round;
    const int *teams; /* by player */
    struct team_match_boards *out;
};

int *team_matches_teams_of_players(const struct event *event)
{
    int *teams = calloc(event->player_count + 1, sizeof(*teams));

    if (!teams)
        return NULL;
    for (size_t i = 0; i < event->player_count; i++)
        teams[i] = NOBODY;
    for (size_t team = 0; team < event->team_count; team++) {
        const struct number_list *listed = &event->teams[team].players;

        for (size_t i = 0; i < listed->count; i++) {
            const struct player *player = event_player(event, listed->numbers[i]);

            if (player)
                teams[player - event->players] = (int)team;
        }
    }
    return teams;
}

/* NULL when the player with that number had no match. */
static const struct player *opponent_of(const struct team_round *r, int number)
{
    return event_player(r->event, event_entry(r->event, number, r->round).opponent);
}

static int team_of(const struct team_round *r, const struct player *player)
{
    return player ? r->teams[player - r->event->players] : NOBODY;
}

/* The team of the first opponent who has one. */
static int team_met_by(const struct team_round *r, const struct number_list *players)
{
    int team = NOBODY;

    for (size_t i = 0; i < players->count && team == NOBODY; i++)
        team = team_of(r, opponent_of(r, players->numbers[i]));
    return team;
}

static bool is_in_a_lineup(const struct team_round *r, int number)
{
    const struct event_round *round = event_round(r->event, r->round);

    for (size_t i = 0; i < round->lineup_count; i++)
        if (number_list_has(&round->lineups[i].players, number))
            return true;
    return false;
}

/* An opponent that the line-up names holds even if a player is on two teams' lists. */
static bool add_match(const struct team_round *r, int team, const struct lineup *lineup)
{
    const struct event *event = r->event;
    const struct number_list *players = lineup ? &lineup->players : &event->teams[team].players;
    const struct event_team *named =
        lineup ? event_team(event, lineup_opponent(event_round(event, r->round), lineup)) : NULL;
    int other_team = named ? (int)(named - event->teams) : team_met_by(r, players);

    for (size_t i = 0; i < players->count && other_team != NOBODY; i++) {
        const struct player *player = event_player(event, players->numbers[i]);
        const struct player *opponent = opponent_of(r, players->numbers[i]);

        if (!player || (!opponent && event_round_points(event, player, r->round) == 0) ||
            (!lineup && is_in_a_lineup(r, player->number)))
            continue;
        if (!ARRAY_RESERVE(r->out->items, r->out->capacity, r->out->count + 1))
            return false;
        r->out->items[r->out->count++] = (struct team_match_board){
            .team = team,
            .opponent = named || !opponent ? other_team : team_of(r, opponent),
            .player = (int)(player - event->players),
            .board = lineup ? (int)i + 1 : 0,
            .is_unopposed = !opponent,
        };
    }
    return true;
}

/* One for each of the team's line-ups, or else one by its list. */
static bool add_matches(const struct team_round *r, int team)
{
    const struct event_round *round = event_round(r->event, r->round);
    bool has_lineup = false;

    for (size_t i = 0; i < round->lineup_count; i++) {
        if (round->lineups[i].team != r->event->teams[team].number)
            continue;
        if (!add_match(r, team, &round->lineups[i]))
            return false;
        has_lineup = true;
    }
    return has_lineup || add_match(r, team, NULL);
}

bool team_matches_list_boards(const struct event *event, int round, const int *teams,
                              struct team_match_boards *out)
{
    const struct team_round r = {event, round, teams, out};

    out->count = 0;
    for (size_t team = 0; team < event->team_count; team++)
        if (!add_matches(&r, (int)team))
            return false;
    return true;
}
