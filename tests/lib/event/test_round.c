/* The matches, games and byes of a round. */
#include <stdlib.h>

#include "lib/base/random.h"
#include "lib/event/boards.h"
#include "tests/lib/event/events.h"
#include "tests/suites.h"

static const struct round_pairings *players_in(const struct event *event, int round)
{
    return &event_round(event, round)->of[COMPETITOR_PLAYER];
}

START_TEST(a_game_is_stored_once_and_seen_from_both_sides)
{
    struct event *event = event_with_players(2);

    ck_assert(event_pair(event, 1, 7, 2, 1));
    event_set_result(event, 1, 1, ENTRY_WIN, ENTRY_LOSS);
    ck_assert_uint_eq(players_in(event, 1)->match_count, 1);
    ck_assert_uint_eq(event_round(event, 1)->game_count, 1);

    struct event_entry black = event_entry(event, 1, 1), white = event_entry(event, 2, 1);
    ck_assert(black.opponent == 2 && black.seat == SEAT_BLACK && black.kind == ENTRY_WIN);
    ck_assert(white.opponent == 1 && white.seat == SEAT_WHITE && white.kind == ENTRY_LOSS);
    ck_assert(black.board == 7 && white.board == 7);
    event_free(event);
}
END_TEST

START_TEST(what_is_not_there_is_blank)
{
    struct event *event = event_with_players(3);

    ck_assert(event_pair(event, 2, 1, 1, 2));
    ck_assert_int_eq(event_entry(event, 1, 1).kind, ENTRY_BLANK);
    ck_assert_int_eq(event_entry(event, 1, 0).kind, ENTRY_BLANK);
    ck_assert_int_eq(event_entry(event, 1, 5000).kind, ENTRY_BLANK);
    ck_assert_int_eq(event_entry(event, 0, 2).kind, ENTRY_BLANK);
    ck_assert_int_eq(event_entry(event, 3, 2).kind, ENTRY_BLANK);
    ck_assert_uint_eq(event_round(event, 3)->game_count, 0);
    event_free(event);
}
END_TEST

START_TEST(a_match_holds_several_games)
{
    struct event *event = event_with_players(4);

    event_add_game(event, 1, 1, (struct event_game){{1, 2}, {ENTRY_WIN, ENTRY_LOSS}});
    event_add_game(event, 1, 2, (struct event_game){{3, 4}, {ENTRY_LOSS, ENTRY_WIN}});
    event_add_game(event, 1, 0, (struct event_game){{2, 1}, {ENTRY_DRAW, ENTRY_DRAW}});
    ck_assert_uint_eq(players_in(event, 1)->match_count, 2);
    ck_assert_int_eq(event_entry(event, 1, 1).game_count, 2);
    ck_assert_int_eq(event_game_entry(event, 1, 1, 0).seat, SEAT_WHITE);
    ck_assert_int_eq(event_game_entry(event, 1, 1, 1).seat, SEAT_BLACK);
    ck_assert_int_eq(event_score(event, event_player(event, 1), 1), 150);
    ck_assert_int_eq(event_score(event, event_player(event, 2), 1), 50);
    ck_assert_int_eq(event_entry(event, 4, 1).kind, ENTRY_WIN);

    event_clear_player(event, 1, 2);
    ck_assert_uint_eq(event_round(event, 1)->game_count, 1);
    ck_assert_int_eq(event_entry(event, 1, 1).kind, ENTRY_BLANK);
    ck_assert_int_eq(event_entry(event, 4, 1).kind, ENTRY_WIN);
    event_free(event);
}
END_TEST

START_TEST(a_result_ends_an_adjournment_and_a_decision)
{
    struct event *event = event_with_players(2);

    ck_assert(event_pair(event, 1, 1, 1, 2));
    event_set_flags(event, 1, 1, GAME_ADJOURNED);
    event_set_decision(event, 1, 2, DECISION_ADVANCES);
    ck_assert(event_entry(event, 1, 1).adjourned && !event_entry(event, 1, 1).advances);
    ck_assert(event_entry(event, 2, 1).advances);
    ck_assert_int_eq(event_pairing_score(event, event_player(event, 1), 1), 50);

    event_set_result(event, 1, 1, ENTRY_WIN, ENTRY_LOSS);
    ck_assert_int_eq(event_pairing_score(event, event_player(event, 1), 1), 100);
    ck_assert(!event_entry(event, 1, 1).adjourned && !event_entry(event, 2, 1).advances);
    event_free(event);
}
END_TEST

START_TEST(only_a_pairing_makes_a_round_paired)
{
    struct event *event = event_with_players(4);

    ck_assert(event_set_bye(event, 3, (struct bye){4, ENTRY_HALF_BYE}));
    ck_assert_int_eq(event_paired_rounds(event), 0);
    ck_assert(!event_expects(event, event_player(event, 4), 3));
    ck_assert(event_set_bye(event, 3, (struct bye){3, ENTRY_PAIRING_BYE}));
    ck_assert_int_eq(event_paired_rounds(event), 0);
    ck_assert(event_pair(event, 3, 1, 1, 2));
    ck_assert_int_eq(event_paired_rounds(event), 3);

    event_clear_round(event, 3, true);
    ck_assert_int_eq(event_paired_rounds(event), 0);
    ck_assert_int_eq(event_last_entry(event, 4), 3);
    event_clear_round(event, 3, false);
    ck_assert_int_eq(event_last_entry(event, 4), 0);
    event_free(event);
}
END_TEST

START_TEST(boards_go_by_their_numbers_and_then_by_score)
{
    struct event *event = event_with_players(7);
    size_t count;

    event_set_bye(event, 1, (struct bye){4, ENTRY_FULL_BYE});
    event_set_bye(event, 2, (struct bye){7, ENTRY_PAIRING_BYE});
    event_pair(event, 2, 0, 1, 2);
    event_pair(event, 2, 0, 3, 4);
    event_pair(event, 2, 1, 5, 6);

    struct board *boards = event_boards(event, 2, &count);
    ck_assert_uint_eq(count, 4);
    ck_assert(boards[0].white == 5 && boards[1].white == 3 && boards[2].white == 1);
    ck_assert(boards[3].white == 7 && boards[3].black == 0);
    free(boards);
    event_free(event);
}
END_TEST

enum {
    PLAYERS = 9,
    HAS_BYE = -1,
};

static void leave(int opponents[PLAYERS + 1], int number)
{
    if (opponents[number] > 0)
        opponents[opponents[number]] = 0;
    opponents[number] = 0;
}

/* One random change, both to the event and to a plain list of opponents. */
static void change(struct event *event, int opponents[PLAYERS + 1], uint64_t dice)
{
    int a = 1 + (int)(dice % PLAYERS), b = 1 + (int)(dice / PLAYERS % PLAYERS);

    leave(opponents, a);
    if (dice >> 61 == 0) {
        event_clear_player(event, 1, a);
    } else if (a == b || dice >> 61 == 1) {
        ck_assert(event_set_bye(event, 1, (struct bye){a, ENTRY_PAIRING_BYE}));
        opponents[a] = HAS_BYE;
    } else {
        ck_assert(event_pair(event, 1, 0, a, b));
        leave(opponents, b);
        opponents[a] = b;
        opponents[b] = a;
    }
}

START_TEST(entries_follow_any_series_of_changes)
{
    struct event *event = event_with_players(PLAYERS);
    int opponents[PLAYERS + 1] = {0};

    for (uint64_t step = 0; step < 300; step++) {
        size_t paired = 0, byes = 0;

        change(event, opponents, random_mix(1000 * (uint64_t)_i + step));
        for (int number = 1; number <= PLAYERS; number++) {
            struct event_entry entry = event_entry(event, number, 1);

            ck_assert_int_eq(entry.kind == ENTRY_PAIRING_BYE ? HAS_BYE : entry.opponent,
                             opponents[number]);
            paired += opponents[number] > 0;
            byes += opponents[number] == HAS_BYE;
        }
        ck_assert_uint_eq(2 * event_round(event, 1)->game_count, paired);
        ck_assert_uint_eq(players_in(event, 1)->pairing_bye_count, byes);
    }
    event_free(event);
}
END_TEST

void add_round_tests(TCase *tc)
{
    tcase_add_test(tc, a_game_is_stored_once_and_seen_from_both_sides);
    tcase_add_test(tc, what_is_not_there_is_blank);
    tcase_add_test(tc, a_match_holds_several_games);
    tcase_add_test(tc, a_result_ends_an_adjournment_and_a_decision);
    tcase_add_test(tc, only_a_pairing_makes_a_round_paired);
    tcase_add_test(tc, boards_go_by_their_numbers_and_then_by_score);
    tcase_add_loop_test(tc, entries_follow_any_series_of_changes, 0, 3);
}
