#include "lib/pairing/match_list.h"

#include <stdio.h>
#include <stdlib.h>

#include "lib/pairing/team_rules.h"
#include "lib/pairing/team_seating.h"

struct result_text match_list_result(const struct team_results *results, int round,
                                     struct board match)
{
    struct team_entry first = team_results_entry(results, match.white, round);
    struct team_entry second = team_results_entry(results, match.black, round);
    struct result_text result = {""};

    if (entry_kind_is_forfeit(first.kind))
        snprintf(result.text, sizeof(result.text), "%s",
                 entries_result_name(first.kind, second.kind));
    else if (entry_kind_is_played(first.kind))
        snprintf(result.text, sizeof(result.text), "%.10s-%.10s",
                 event_points_text(first.board_points).text,
                 event_points_text(second.board_points).text);
    return result;
}

struct fixture match_list_fixture(const struct event *event, int round, int team)
{
    const struct match *match = event_team_match(event, round, team);

    return match ? *event_fixture(event, round, match) : (struct fixture){0};
}

static struct result_text result_of(const struct event *event, int round, struct board game)
{
    struct event_entry white = event_entry(event, game.white, round),
                       black = event_entry(event, game.black, round);

    if (white.opponent)
        return board_result_text(event, round, game);
    if (white.kind == ENTRY_PAIRING_BYE)
        return (struct result_text){"+/-"};
    return black.kind == ENTRY_PAIRING_BYE ? (struct result_text){"-/+"} : (struct result_text){""};
}

static struct listed_board list_board(const struct event *event, int round, struct board match,
                                      const struct match_players *players, int board)
{
    const int teams[COLOUR_COUNT] = {match.white, match.black};
    enum seat seat = event_entry(event, players->of[WHITE][board], round).seat;
    enum colour first = seat ? (seat == SEAT_WHITE ? WHITE : BLACK)
                             : team_rules_seats(event, round, match, board).first_team;
    struct listed_board listed = {.board = board + 1};

    for (enum colour side = WHITE; side <= BLACK; side++) {
        enum colour colour = side == WHITE ? first : colour_other(first);

        listed.teams[colour] = event_team(event, teams[side]);
        listed.players[colour] = event_player(event, players->of[side][board]);
    }
    listed.result = result_of(
        event, round,
        (struct board){players->of[first][board], players->of[colour_other(first)][board]});
    return listed;
}

static void add_match(struct match_list *list, const struct team_results *results, int round,
                      struct board teams)
{
    const struct event *event = results->event;
    const struct match *entered = event_team_match(event, round, teams.white);
    struct listed_match *match = &list->matches[list->match_count++];

    *match = (struct listed_match){teams, match_list_fixture(event, round, teams.white),
                                   match_list_result(results, round, teams),
                                   &list->boards[list->board_count]};
    if (!teams.black ||
        (entered && (team_match_is_forfeited(entered) ||
                     (entered->board && !event_lineup(event, round, entered, WHITE)))))
        return;

    struct match_players players = team_seating_get(event, round, teams, results->board_count);
    for (int board = 0; board < players.board_count; board++) {
        struct listed_board listed = list_board(event, round, teams, &players, board);

        /* Who played in a match that is known by its score is known only where there is a result.
         */
        if (match->fixture.has_score && !*listed.result.text)
            continue;
        listed.match = (int)list->match_count;
        list->boards[list->board_count++] = listed;
        match->board_count++;
    }
}

bool match_list_fill(struct match_list *list, const struct team_view *view, int round)
{
    size_t count = 0;
    struct board *matches = event_boards(view->teams, round, &count);

    *list = (struct match_list){
        calloc(count + 1, sizeof(*list->matches)),
        calloc(count * (size_t)view->results->board_count + 1, sizeof(*list->boards))};

    bool has_memory = matches && list->matches && list->boards;
    for (size_t i = 0; has_memory && i < count; i++)
        add_match(list, view->results, round, matches[i]);
    free(matches);
    return has_memory;
}

void match_list_free(struct match_list *list)
{
    free(list->matches);
    free(list->boards);
}
