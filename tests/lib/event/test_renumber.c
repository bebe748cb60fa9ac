/* New numbers reach every reference to a player or a team. */
#include "lib/event/renumber.h"
#include "tests/lib/event/events.h"
#include "tests/suites.h"

static int leave_2_free(int number, const void *context)
{
    (void)context;
    return number + (number >= 2);
}

/* Three players and three teams, with one reference of every kind. */
static struct event *renumbered_event(enum competitor_type type, bool individual)
{
    struct event *event = event_with_players(3);

    event->individual = individual;
    for (int number = 1; number <= 3; number++)
        number_list_add(&event_add_team(event)->players, number);
    event_pair(event, 1, 1, 2, 1);
    event_set_bye(event, 1, (struct bye){3, ENTRY_PAIRING_BYE});
    event_add_team_bye(event, 1, (struct bye){3, ENTRY_PAIRING_BYE});

    struct number_list *lineup = event_add_lineup(event, 1, 2, 1);
    number_list_add(lineup, 0);
    number_list_add(lineup, 2);
    *event_add_acceleration(event) = (struct acceleration){1, 1, 2, 2, EVENT_POINT};
    *event_add_acceleration(event) = (struct acceleration){1, 1, 3, 3, EVENT_POINT};
    number_list_add(&event_add_forbidden(event)->players, 3);
    ck_assert(event_renumber(event, &(struct renumbering){type, leave_2_free}));
    return event;
}

START_TEST(players_are_renumbered_everywhere)
{
    struct event *event = renumbered_event(COMPETITOR_PLAYER, true);
    const struct event_round *round = event_round(event, 1);

    ck_assert(event->players[0].number == 1 && event->players[1].number == 3);
    ck_assert(event_entry(event, 1, 1).opponent == 3 && event_entry(event, 3, 1).opponent == 1);
    ck_assert_int_eq(event_entry(event, 2, 1).kind, ENTRY_BLANK);
    ck_assert_int_eq(event_entry(event, 4, 1).kind, ENTRY_PAIRING_BYE);
    ck_assert(round->lineups[0].players.numbers[0] == 0 &&
              round->lineups[0].players.numbers[1] == 3);
    ck_assert_int_eq(event->teams[2].players.numbers[0], 4);
    ck_assert_int_eq(event->forbidden[0].players.numbers[0], 4);
    ck_assert(event->accelerations[0].first_player == 2 &&
              event->accelerations[0].last_player == 3);
    ck_assert(event->accelerations[1].first_player == 4 &&
              event->accelerations[1].last_player == 4);

    ck_assert(event->teams[2].number == 3 && round->lineups[0].team == 2);
    ck_assert_int_eq(round->of[COMPETITOR_TEAM].byes[0].competitor, 3);
    event_free(event);
}
END_TEST

START_TEST(teams_are_renumbered_everywhere)
{
    struct event *event = renumbered_event(COMPETITOR_TEAM, false);
    const struct event_round *round = event_round(event, 1);

    ck_assert(event->teams[0].number == 1 && event->teams[2].number == 4);
    ck_assert(round->lineups[0].team == 3 && lineup_opponent(round, &round->lineups[0]) == 1);
    ck_assert_int_eq(round->of[COMPETITOR_TEAM].byes[0].competitor, 4);
    ck_assert_int_eq(event->forbidden[0].players.numbers[0], 4);

    ck_assert(event->players[2].number == 3 && event_entry(event, 1, 1).opponent == 2);
    ck_assert(event->teams[2].players.numbers[0] == 3 && round->lineups[0].players.numbers[1] == 2);
    event_free(event);
}
END_TEST

START_TEST(the_rules_of_a_team_event_name_teams)
{
    struct event *event = renumbered_event(COMPETITOR_PLAYER, false);

    ck_assert_int_eq(event->forbidden[0].players.numbers[0], 3);
    ck_assert_int_eq(event->accelerations[1].last_player, 3);
    event_free(event);
}
END_TEST

void add_renumber_tests(TCase *tc)
{
    tcase_add_test(tc, players_are_renumbered_everywhere);
    tcase_add_test(tc, teams_are_renumbered_everywhere);
    tcase_add_test(tc, the_rules_of_a_team_event_name_teams);
}
