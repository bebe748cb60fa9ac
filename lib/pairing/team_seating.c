#include "lib/pairing/team_seating.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/team_rules.h"

int match_players_board(const struct match_players *players, int player)
{
    for (int board = 0; player && board < players->board_count; board++)
        if (players->of[WHITE][board] == player || players->of[BLACK][board] == player)
            return board + 1;
    return 0;
}

struct match_players team_seating_get(const struct event *event, int round, struct board match,
                                      int board_count)
{
    struct match_players players = {.board_count = board_count};

    team_results_lineup(event, round, match.white, players.of[WHITE]);
    team_results_lineup(event, round, match.black, players.of[BLACK]);
    return players;
}

struct match_players team_seating_of(const struct event *event, int round,
                                     const struct match *match)
{
    return team_seating_get(event, round, team_match_teams(match), team_rules_board_count(event));
}

void team_seating_place(const struct event *event, int round, struct board match, enum colour side,
                        const int *players, struct match_players *out)
{
    for (int board = 0; board < out->board_count; board++)
        out->of[side][board] = players[team_rules_seats(event, round, match, board).places[side]];
}

static void store_lineups(struct event *event, int round, const struct match *match,
                          const struct match_players *players)
{
    const int *teams = match->competitors;

    event_clear_lineups(event, round, match);
    for (enum colour side = WHITE; side <= BLACK; side++) {
        struct number_list *list =
            event_add_lineup(event, round, teams[side], teams[colour_other(side)]);

        for (int board = 0; list && board < players->board_count; board++)
            event->failed |= !number_list_add(list, players->of[side][board]);
    }
}

static void open_board(struct event *event, int round, const struct match *match,
                       const struct match_players *players, int board)
{
    int first = players->of[WHITE][board], second = players->of[BLACK][board];
    bool is_white =
        team_rules_seats(event, round, team_match_teams(match), board).first_team == WHITE;

    if (!first != !second)
        event_set_bye(event, round,
                      (struct bye){first + second, ENTRY_PAIRING_BYE, .unopposed = true});
    else if (first && event_entry(event, first, round).opponent != second)
        event_pair(event, round, 0, is_white ? first : second, is_white ? second : first);
}

void team_seating_open_board(struct event *event, int round, const struct match *match, int board)
{
    struct match_players players = team_seating_of(event, round, match);

    open_board(event, round, match, &players, board);
}

static void clear_board(struct event *event, int round, const struct match_players *players,
                        int board)
{
    event_clear_player(event, round, players->of[WHITE][board]);
    event_clear_player(event, round, players->of[BLACK][board]);
}

void team_seating_set(struct event *event, int round, const struct match *match,
                      const struct match_players *players)
{
    struct match_players before = team_seating_of(event, round, match);

    for (int board = 0; board < players->board_count; board++)
        if (before.of[WHITE][board] != players->of[WHITE][board] ||
            before.of[BLACK][board] != players->of[BLACK][board])
            clear_board(event, round, &before, board);
    store_lineups(event, round, match, players);
    for (int board = 0; board < players->board_count; board++)
        if (!event_fixture(event, round, match)->has_score || !players->of[WHITE][board] ||
            !players->of[BLACK][board])
            open_board(event, round, match, players, board);
}

/* Somebody who is on two squads plays for the first that has a match. */
static bool is_available(const struct event *event, int number, int round,
                         const struct number_list *seated)
{
    const struct player *player = event_player(event, number);

    return player && !(player->withdrawn_from && player->withdrawn_from <= round) &&
           (!entry_was_paired(event_entry(event, number, round)) ||
            (seated && number_list_has(seated, number)));
}

/* False if a team has no squad. */
static bool find_usual(const struct event *event, int round, const struct match *match,
                       struct match_players *out)
{
    int first[COLOUR_COUNT][TEAM_MAX_BOARDS] = {0};

    *out = (struct match_players){.board_count = team_rules_board_count(event)};
    for (enum colour side = WHITE; side <= BLACK; side++) {
        const struct event_team *team = event_team(event, match->competitors[side]);
        const struct number_list taken = {first[WHITE], (size_t)out->board_count};
        const struct number_list *seated = event_lineup(event, round, match, side);
        int count = 0;

        if (!team || team->players.count == 0)
            return false;
        for (size_t i = 0; i < team->players.count && count < out->board_count; i++)
            if (is_available(event, team->players.numbers[i], round, seated) &&
                !number_list_has(&taken, team->players.numbers[i]))
                first[side][count++] = team->players.numbers[i];
        team_seating_place(event, round, team_match_teams(match), side, first[side], out);
    }
    return true;
}

void team_seating_set_usual(struct event *event, int round, const struct match *match)
{
    struct match_players players;

    if (find_usual(event, round, match, &players))
        team_seating_set(event, round, match, &players);
}

bool team_seating_is_usual(const struct event *event, int round, const struct match *match)
{
    struct match_players present = team_seating_of(event, round, match), usual;

    return !event_lineup(event, round, match, WHITE) ||
           (find_usual(event, round, match, &usual) &&
            memcmp(present.of, usual.of, sizeof(usual.of)) == 0);
}

void team_seating_clear(struct event *event, int round, const struct match *match)
{
    struct match_players players = team_seating_of(event, round, match);

    for (int board = 0; board < players.board_count; board++)
        clear_board(event, round, &players, board);
    event_clear_lineups(event, round, match);
}

static void publish_match(struct event *event, const struct team_view *view, int round, int number,
                          struct board board)
{
    const int teams[COLOUR_COUNT] = {board.white, board.black};
    struct team_entry known = team_results_entry(view->results, board.white, round);
    enum entry_kind first = event_entry(view->teams, board.white, round).kind;
    enum entry_kind second = event_entry(view->teams, board.black, round).kind;
    struct match_players players =
        team_seating_get(event, round, board, view->results->board_count);
    const struct match *match = event_publish_team_match(event, round, number, teams);

    if (!match)
        return;
    if (first != known.kind && entry_kind_is_forfeit(first) && !known.has_results) {
        team_seating_clear(event, round, match);
        event_add_team_forfeit(
            event, round, teams,
            (const bool[]){first == ENTRY_FORFEIT_WIN, second == ENTRY_FORFEIT_WIN});
    } else if (!known.opponent) {
        team_seating_set_usual(event, round, match);
    } else if (!known.match_number && !team_match_is_forfeited(match)) {
        store_lineups(event, round, match, &players);
    }
}

/* A report file has one pairing bye a round, and a knockout may need more. */
static enum entry_kind kind_of_bye(const struct event *teams, int team, int round)
{
    return teams->system->eliminates ? ENTRY_FULL_BYE : event_entry(teams, team, round).kind;
}

void team_seating_publish(struct event *event, const struct team_view *view, int round)
{
    size_t count;
    struct board *boards = event_boards(view->teams, round, &count);

    event->failed |= !boards;
    for (size_t i = 0; boards && i < count; i++) {
        int team = boards[i].white;

        if (boards[i].black)
            publish_match(event, view, round, (int)i + 1, boards[i]);
        else if (team_results_entry(view->results, team, round).kind == ENTRY_BLANK)
            event_add_team_bye(event, round,
                               (struct bye){team, kind_of_bye(view->teams, team, round)});
    }
    free(boards);
}

void team_seating_number_boards(struct event *event, int round)
{
    const struct round_pairings *teams = &event_round(event, round)->of[COMPETITOR_TEAM];
    int board_count = team_rules_board_count(event);

    for (const struct match *m = teams->matches; m && m < teams->matches + teams->match_count;
         m++) {
        struct match_players players =
            team_seating_get(event, round, team_match_teams(m), board_count);

        for (int board = 0; board < board_count && m->board; board++)
            event_set_board(event, round, MAX(players.of[WHITE][board], players.of[BLACK][board]),
                            (m->board - 1) * board_count + board + 1);
    }
}
