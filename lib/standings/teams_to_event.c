#include "lib/standings/teams_to_event.h"

#include "lib/standings/team_boards.h"

MESSAGE(
    MSG_TEAM_BEYOND_LAST_ROUND,
    "{team} has a match or a bye in round {round}, and a report has no more than {limit} rounds");

static bool has_pairing_bye(const struct crosstable *teams)
{
    for (int i = 0; i < teams->count; i++)
        if (teams->rows[i].counts.of[ENTRY_PAIRING_BYE])
            return true;
    return false;
}

static void set_type_and_points(struct event *event, const struct crosstable *teams)
{
    const struct crosstable *matches = crosstable_by_score(teams, SCORE_MATCH);
    static const char *const codes[2][2] = {
        {"CUSTOM_TEAM_SWISS_MP", "CUSTOM_TEAM_SWISS_GP"},
        {"CUSTOM_TEAM_ROUNDROBIN", "CUSTOM_TEAM_ROUNDROBIN_GP"},
    };

    event->info[INFO_TYPE_CODE] = codes[teams->round_robin][teams->score == SCORE_GAME];
    event->team_points.win = matches->win;
    event->team_points.draw = matches->draw;
    event->team_points.loss = matches->loss;
    if (!has_pairing_bye(teams))
        return;
    /* The games of a sheet give a team's bye as a win on every board. */
    event->team_points.bye_match = matches->win;
    event->team_points.bye_game = crosstable_by_score(teams, SCORE_GAME)->win;
    event->team_points.has_bye_match = event->team_points.has_bye_game = true;
}

static bool add_match(struct event *event, const struct team_board *boards, size_t count,
                      const int *numbers)
{
    if (boards->result.opponent == NOBODY && entry_kind_is_bye(boards->result.kind))
        return event_add_team_bye(event, boards->result.round,
                                  (struct bye){boards->team + 1, boards->result.kind});

    struct number_list *lineup = event_add_lineup(event, boards->result.round, boards->team + 1,
                                                  boards->result.opponent + 1);
    bool added = lineup != NULL;
    for (size_t i = 0; added && i < count; i++)
        added = number_list_add(lineup, boards[i].person == NOBODY ? 0 : numbers[boards[i].person]);
    return added;
}

/* Puts those who played on that board in one round on their teams' lists. */
static bool list_board(struct event *event, const struct event_round *round, size_t board)
{
    for (size_t i = 0; i < round->lineup_count; i++) {
        const struct lineup *lineup = &round->lineups[i];
        struct number_list *players = &event->teams[lineup->team - 1].players;
        int number = board < lineup->players.count ? lineup->players.numbers[board] : 0;

        if (number && !number_list_has(players, number) && !number_list_add(players, number))
            return false;
    }
    return true;
}

/* A team's list goes by the highest board that each has played on. */
static bool list_players(struct event *event, size_t board_count)
{
    for (size_t board = 0; board < board_count; board++)
        for (size_t i = 0; i < event->round_count; i++)
            if (!list_board(event, &event->rounds[i], board))
                return false;
    return true;
}

/* Unlike a single game, a team's match is not moved to a round that is free. */
static bool rounds_fit(const struct team_boards *list, struct finding *why)
{
    for (size_t i = 0; i < list->board_count; i++) {
        const struct team_board *board = &list->boards[i];

        if (board->result.round > EVENT_MAX_ROUNDS)
            return finding_set(why, FINDING_LIMIT, MSG_TEAM_BEYOND_LAST_ROUND,
                               list->teams[board->team].name, board->result.round,
                               EVENT_MAX_ROUNDS);
    }
    return true;
}

static bool add_teams(struct event *event, const struct crosstable *teams)
{
    for (int i = 0; i < teams->count; i++) {
        const char *name = teams->rows[i].name;
        struct event_team *team = event_add_team(event);

        if (!team)
            return false;
        team->name = event_text(event, name, strlen(name));
    }
    return true;
}

static bool add_matches(struct event *event, const struct team_boards *list, const int *numbers)
{
    for (size_t at = 0, count; at < list->board_count; at += count) {
        count = team_boards_match_length(list, at, &list->boards[at]);
        if (!add_match(event, &list->boards[at], count, numbers))
            return false;
    }
    return true;
}

bool section_add_teams_to_event(struct event *event, const struct section *section,
                                const struct crosstable *teams, const int *numbers,
                                struct finding *why)
{
    struct team_boards list = {0};

    set_type_and_points(event, teams);
    team_boards_fill(&list, section);
    team_boards_sort(&list);

    bool added = rounds_fit(&list, why);
    if (added && (list.failed || !add_teams(event, teams) || !add_matches(event, &list, numbers) ||
                  !list_players(event, (size_t)teams->board_count)))
        added = finding_out_of_memory(why);
    team_boards_free(&list);
    return added;
}
