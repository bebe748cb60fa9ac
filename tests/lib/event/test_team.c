/* Team matches, with their line-ups and forfeits. */
#include <stdlib.h>

#include "tests/lib/event/events.h"
#include "tests/suites.h"

START_TEST(two_lineups_and_a_forfeit_are_one_match)
{
    struct event *event = event_with_players(0);

    ck_assert(number_list_add(event_add_lineup(event, 1, 1, 2), 11));
    ck_assert(number_list_add(event_add_lineup(event, 1, 2, 1), 21));
    ck_assert(event_add_team_forfeit(event, 1, (int[]){2, 1}, (bool[]){true, false}));

    const struct event_round *round = event_round(event, 1);
    const struct match *match = round->of[COMPETITOR_TEAM].matches;
    ck_assert_uint_eq(round->of[COMPETITOR_TEAM].match_count, 1);
    ck_assert(match->competitors[WHITE] == 2 && match->decisions[WHITE] == DECISION_FORFEIT_WIN);
    ck_assert(match->competitors[BLACK] == 1 && match->decisions[BLACK] == DECISION_FORFEIT_LOSS);
    ck_assert_uint_eq(round->lineup_count, 2);
    ck_assert_int_eq(lineup_opponent(round, &round->lineups[0]), 2);
    ck_assert_int_eq(lineup_opponent(round, &round->lineups[1]), 1);
    ck_assert_int_eq(round->lineups[1].players.numbers[0], 21);
    event_free(event);
}
END_TEST

START_TEST(items_keep_the_order_in_which_they_were_entered)
{
    struct event *event = event_with_players(0);
    size_t count;

    event_add_team_forfeit(event, 3, (int[]){1, 2}, (bool[]){true, false});
    event_add_team_bye(event, 2, (struct bye){5, ENTRY_HALF_BYE});
    event_add_lineup(event, 1, 3, 4);
    event_add_team_forfeit(event, 3, (int[]){1, 2}, (bool[]){false, false});

    struct team_item *items = event_team_items(event, &count);
    ck_assert_uint_eq(count, 4);
    ck_assert(items[0].round == 3 && items[0].forfeit->decisions[WHITE] == DECISION_FORFEIT_WIN);
    ck_assert(items[1].round == 2 && items[1].bye->competitor == 5);
    ck_assert(items[2].round == 1 && items[2].lineup->team == 3);
    ck_assert(items[3].round == 3 && items[3].forfeit->decisions[WHITE] == DECISION_FORFEIT_LOSS);
    free(items);
    event_free(event);
}
END_TEST

START_TEST(a_team_is_not_the_player_with_its_number)
{
    struct event *event = event_with_players(1);

    ck_assert(event_add_team_bye(event, 1, (struct bye){1, ENTRY_PAIRING_BYE}));
    ck_assert_int_eq(event_entry(event, 1, 1).kind, ENTRY_BLANK);
    ck_assert_int_eq(event_paired_rounds(event), 0);
    event_free(event);
}
END_TEST

void add_team_tests(TCase *tc)
{
    tcase_add_test(tc, two_lineups_and_a_forfeit_are_one_match);
    tcase_add_test(tc, items_keep_the_order_in_which_they_were_entered);
    tcase_add_test(tc, a_team_is_not_the_player_with_its_number);
}
