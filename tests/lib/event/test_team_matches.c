/* Matches between teams, in the model of an event. */
#include <stdlib.h>

#include "lib/event/team_matches.h"
#include "tests/lib/event/events.h"
#include "tests/suites.h"

/* Team 1 lists the players 1 to 3, and team 2 the players 4 to 6. */
static struct event *two_teams(void)
{
    struct event *event = event_with_players(6);

    for (int first = 1; first <= 4; first += 3) {
        struct event_team *team = event_add_team(event);

        for (int number = first; number < first + 3; number++)
            ck_assert(number_list_add(&team->players, number));
    }
    return event;
}

/* Each board as TEAM-OPPONENT:PLAYER@BOARD, by their numbers, and + if it is unopposed. */
static void assert_boards(const struct event *event, int round, const char *expected)
{
    int *teams = team_matches_teams_of_players(event);
    struct team_match_boards boards = {0};
    struct buffer text = {0};

    ck_assert(team_matches_list_boards(event, round, teams, &boards));
    for (size_t i = 0; i < boards.count; i++) {
        struct team_match_board b = boards.items[i];

        buffer_printf(&text, "%s%d-%d:%d@%d%s", i ? " " : "", b.team + 1, b.opponent + 1,
                      b.player + 1, b.board, b.is_unopposed ? "+" : "");
    }
    ck_assert_str_eq(buffer_string(&text), expected);
    buffer_free(&text);
    free(boards.items);
    free(teams);
}

START_TEST(teams_have_met_if_their_players_have)
{
    struct event *event = two_teams();

    ck_assert(event_pair(event, 1, 0, 1, 4) && event_pair(event, 1, 0, 5, 3));
    assert_boards(event, 1, "1-2:1@0 1-2:3@0 2-1:4@0 2-1:5@0");
    assert_boards(event, 2, "");
    event_free(event);
}
END_TEST

START_TEST(a_lineup_gives_the_order_of_the_boards)
{
    struct event *event = two_teams();
    struct number_list *lineup = event_add_lineup(event, 1, 1, 2);

    ck_assert(number_list_add(lineup, 3) && number_list_add(lineup, 0) &&
              number_list_add(lineup, 1));
    ck_assert(event_pair(event, 1, 0, 1, 6) && event_pair(event, 1, 0, 4, 3));
    assert_boards(event, 1, "1-2:3@1 1-2:1@3 2-1:4@0 2-1:6@0");
    event_free(event);
}
END_TEST

START_TEST(points_without_an_opponent_are_a_board_and_a_rest_is_none)
{
    struct event *event = two_teams();

    ck_assert(event_pair(event, 1, 0, 1, 4));
    ck_assert(event_set_bye(event, 1, (struct bye){2, ENTRY_PAIRING_BYE}));
    ck_assert(event_set_bye(event, 1, (struct bye){3, ENTRY_ZERO_BYE}));
    assert_boards(event, 1, "1-2:1@0 1-2:2@0+ 2-1:4@0");
    event_free(event);
}
END_TEST

void add_team_matches_tests(TCase *tc)
{
    tcase_add_test(tc, teams_have_met_if_their_players_have);
    tcase_add_test(tc, a_lineup_gives_the_order_of_the_boards);
    tcase_add_test(tc, points_without_an_opponent_are_a_board_and_a_rest_is_none);
}
