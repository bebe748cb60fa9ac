#include "lib/standings/teams_to_event.h"

#include "lib/standings/team_boards.h"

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
}

static bool add_match(struct event *event, const struct team_board *boards, size_t count,
                      const int *numbers)
{
    if (boards->result.round > EVENT_MAX_ROUNDS) /* an event has no such round */
        return true;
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

bool section_add_teams_to_event(struct event *event, const struct section *section,
                                const struct crosstable *teams, const int *numbers)
{
    struct team_boards list = {0};
    bool added = true;

    set_type_and_points(event, teams);
    for (int i = 0; added && i < teams->count; i++) {
        const char *name = teams->rows[i].name;
        struct event_team *team = event_add_team(event);

        added = team != NULL;
        if (team)
            team->name = event_text(event, name, strlen(name));
    }
    team_boards_fill(&list, section);
    team_boards_sort(&list);
    added &= !list.failed;
    for (size_t at = 0, count; added && at < list.board_count; at += count) {
        count = team_boards_match_length(&list, at, &list.boards[at]);
        added = add_match(event, &list.boards[at], count, numbers);
    }
    team_boards_free(&list);
    return added && list_players(event, (size_t)teams->board_count);
}
