/* The pairing list of a round, by board and by name. */
#include "lib/pairing/round_list.h"
#include "tests/lib/standings/pairing_cards.h"
#include "tests/suites.h"

/* In round 2, 3 beats 1, 2 has the bye, 4 is absent and 5 has asked for half a point. */
static const char cards[] = "2400 2w1 3b0|2300 1b0 U|2200 4w1 1w1|2100 3b0 Z|2000 U H";

/* "board:first-second" for each line; 0 stands for none. */
static void assert_lines(const struct round_list *list, const char *expected)
{
    struct buffer lines = {0};

    for (size_t i = 0; i < list->line_count; i++) {
        const struct round_list_line *line = &list->lines[i];

        buffer_printf(&lines, "%s%d:%d-%d", i ? " " : "", line->board, line->first->number,
                      line->second ? line->second->number : 0);
    }
    ck_assert_str_eq(buffer_string(&lines), expected);
    buffer_free(&lines);
}

START_TEST(by_board_the_absent_come_last)
{
    struct event *event = event_of_cards(cards, "dutch");
    struct round_list list = {event, 2, LIST_BY_BOARD, .lists_absent = true};

    ck_assert(round_list_fill(&list));
    assert_lines(&list, "1:3-1 2:2-0 0:4-0 0:5-0");
    ck_assert(list.games == 1 && list.byes == 1 && list.absent == 2 && list.results_out == 0);
    ck_assert(list.scores_matter && !list.byes_are_rests);
    ck_assert_int_eq(round_list_score(&list, list.lines[0].first), EVENT_POINT);
    ck_assert_int_eq(round_list_why_no_game(&list, &list.lines[2]), NO_GAME_ABSENT);
    ck_assert_int_eq(round_list_why_no_game(&list, &list.lines[3]), NO_GAME_AS_ENTERED);
    round_list_free(&list);
    event_free(event);
}
END_TEST

START_TEST(by_name_a_game_has_two_lines_with_one_result)
{
    struct event *event = event_of_cards(cards, "dutch");
    struct round_list list = {event, 2, LIST_BY_NAME};

    event->players[0].name = "Cy";
    event->players[1].name = "Bo";
    event->players[2].name = "Al";
    ck_assert(round_list_fill(&list));
    assert_lines(&list, "1:3-1 2:2-0 1:1-3");
    ck_assert_str_eq(round_list_result(&list, &list.lines[0]).text, "1-0");
    ck_assert_str_eq(round_list_result(&list, &list.lines[2]).text, "1-0");
    round_list_free(&list);
    event_free(event);
}
END_TEST

START_TEST(a_knockout_lists_nobody_who_is_out)
{
    struct event *event =
        event_of_cards("2400 4w1 2b1|2300 3w1 1w0|2200 2b0 Z|2100 1b0 Z", "knockout");
    struct round_list list = {event, 2, LIST_BY_BOARD, .lists_absent = true};

    ck_assert(round_list_fill(&list));
    assert_lines(&list, "1:2-1");
    ck_assert(!list.scores_matter);
    round_list_free(&list);
    event_free(event);
}
END_TEST

void add_round_list_tests(TCase *tc)
{
    tcase_add_test(tc, by_board_the_absent_come_last);
    tcase_add_test(tc, by_name_a_game_has_two_lines_with_one_result);
    tcase_add_test(tc, a_knockout_lists_nobody_who_is_out);
}
