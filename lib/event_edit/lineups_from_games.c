#include "lib/event_edit/lineups_from_games.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/team_matches.h"
#include "lib/event_edit/lineups.h"
#include "lib/pairing/team_results.h"
#include "lib/players/lookup.h"

/* A reported game that belongs to a match. */
struct match_game {
    struct match_place place; /* with the first-named team */
    struct seated_game seated;
    struct reported_game *game;
    bool changes_match; /* the event has no such game yet */
};

struct game_finder {
    struct event *event;
    const struct roster *roster;
    const struct team_results *results;
    const int *teams_of_players;
    struct player_lookup lookup;
};

/* The starting number of the one player whom a spelling surely means, or 0. */
static int player_of(const struct game_finder *f, int spelling)
{
    if (spelling == NOBODY)
        return 0;

    const struct spelling *s = &f->roster->spellings[spelling];
    struct player_candidates found =
        lookup_find(&f->lookup, slice_of(s->name), slice_of(s->id), s->number);
    return found.count == 1 ? f->event->players[found.players[0]].number : 0;
}

static int team_of(const struct game_finder *f, int player)
{
    int index =
        player ? f->teams_of_players[event_player(f->event, player) - f->event->players] : NOBODY;

    return index == NOBODY ? 0 : f->event->teams[index].number;
}

/* The one round in which the teams meet, or else the one in which their match is open; or 0. */
static int round_of_meeting(const struct game_finder *f, int team, int opponent)
{
    int meetings = 0, open = 0, last = 0, last_open = 0;

    for (int round = 1; round <= f->results->rounds; round++) {
        struct team_entry entry = team_results_entry(f->results, team, round);

        if (entry.opponent != opponent)
            continue;
        meetings++;
        last = round;
        open += entry.kind == ENTRY_PENDING;
        last_open = entry.kind == ENTRY_PENDING ? round : last_open;
    }
    return meetings == 1 ? last : open == 1 ? last_open : 0;
}

/* A row with one player, a board and no loss says that the other team left that board empty. */
static bool tells_of_empty_board(const struct reported_game *game)
{
    return reported_game_is_bye(game) && game->board &&
           game->result.kinds[WHITE] == ENTRY_PAIRING_BYE;
}

static bool find_match(const struct game_finder *f, struct reported_game *game,
                       struct match_game *out)
{
    int white = player_of(f, game->result.players[WHITE]),
        black = player_of(f, game->result.players[BLACK]);
    int team = team_of(f, white), opponent = team_of(f, black);
    int round = game->round || !opponent ? game->round : round_of_meeting(f, team, opponent);
    struct team_entry entry = team_results_entry(f->results, team, round);
    struct event_entry seated = event_entry(f->event, white, MIN(round, EVENT_MAX_ROUNDS));

    if (game->dropped || !entry.opponent || entry.seat == SEAT_NONE ||
        (!tells_of_empty_board(game) && entry.opponent != opponent))
        return false;

    bool is_first = entry.seat == SEAT_WHITE;
    *out = (struct match_game){
        {round, is_first ? team : entry.opponent},
        {{is_first ? white : black, is_first ? black : white}, game->board},
        game,
        black ? seated.opponent != black : !entry_is_unopposed_win(seated),
    };
    return true;
}

static int compare_places(const struct match_game *a, const struct match_game *b)
{
    return a->place.round != b->place.round ? a->place.round - b->place.round
                                            : a->place.team - b->place.team;
}

static int compare_games(const void *left, const void *right)
{
    const struct match_game *a = left, *b = right;
    int order = compare_places(a, b);

    return order ? order : (a->game > b->game) - (a->game < b->game);
}

/* A game may be reported twice, as by a sheet and a record. */
static size_t list_games(const struct match_game *found, size_t count,
                         struct seated_game out[TEAM_MAX_BOARDS + 1])
{
    size_t listed = 0;

    for (size_t i = 0; i < count && listed <= TEAM_MAX_BOARDS; i++) {
        size_t same = 0;

        while (same < listed &&
               memcmp(out[same].players, found[i].seated.players, sizeof(out->players)) != 0)
            same++;
        if (same == listed)
            out[listed++] = found[i].seated;
        else if (!out[same].board)
            out[same].board = found[i].seated.board;
    }
    return listed;
}

static void follow_match(struct event *event, struct reported_games *reported,
                         const struct match_game *found, size_t count, const struct sink *sink)
{
    struct seated_game listed[TEAM_MAX_BOARDS + 1];
    size_t first_change = 0;

    while (first_change < count && !found[first_change].changes_match)
        first_change++;
    if (first_change == count)
        return;
    team_amend_open_round(event, found->place.round);

    const struct lineup_change change = {event, found->place, false, sink,
                                         found[first_change].game->origin};
    if (!match_at_place(event, found->place) ||
        lineups_follow_games(&change, listed, list_games(found, count, listed)))
        return;
    for (size_t i = 0; i < count; i++)
        reported_games_drop(reported, found[i].game, DROPPED_UNPLACED);
}

static size_t list_match_games(struct event *event, struct reported_games *reported,
                               struct match_game *out)
{
    struct team_results *results = team_results_new(event);
    int *teams_of_players = team_matches_teams_of_players(event);
    struct game_finder f = {event, &reported->roster, results, teams_of_players};
    size_t count = 0;

    event->failed |= !lookup_init(&f.lookup, event->players, event->player_count) || !results ||
                     !teams_of_players;
    for (size_t i = 0; i < reported->game_count && !event->failed; i++)
        count += find_match(&f, &reported->games[i], &out[count]);
    lookup_free(&f.lookup);
    team_results_free(results);
    free(teams_of_players);
    return count;
}

void lineups_from_games(struct event *event, struct reported_games *reported,
                        const struct sink *sink)
{
    struct match_game *found = calloc(reported->game_count + 1, sizeof(*found));

    if (!found) {
        event->failed = true;
        return;
    }

    size_t count = list_match_games(event, reported, found);
    qsort(found, count, sizeof(*found), compare_games);
    for (size_t first = 0, end = 0; first < count && !event->failed; first = end) {
        while (end < count && compare_places(&found[first], &found[end]) == 0)
            end++;
        follow_match(event, reported, &found[first], end - first, sink);
    }
    free(found);
}
