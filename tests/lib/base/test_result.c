/* The spellings of a result. */
#include "lib/base/result.h"
#include "tests/suites.h"

static const struct {
    const char *text, *name;
    bool known, forfeit;
} spellings[] = {
    {"1-0", "1-0", true, false},
    {"0–1", "0-1", true, false},
    {"½–½", "1/2-1/2", true, false},
    {"1/2", "1/2-1/2", true, false},
    {"0,5 : 0,5", "1/2-1/2", true, false},
    {"2-0", "1-0", true, false},
    {"1-1", "1/2-1/2", true, false},
    {"1+ - 1-", "1/2-1/2", true, false},
    {"1/2-0", "1/2-0", true, false},
    {"0-0", "0-0", true, false},
    {"+/-", "1-0", true, true},
    {"-:+", "0-1", true, true},
    {"-/-", "0-0", true, true},
    {"1-0 ff", "1-0", true, true},
    {"?", "*", true, false},
    {"", "*", true, false},
    {"1:0K", "1-0", true, true},
    {"0:0K", "0-0", true, true},
    {"1.5-0.5", "*", false, false},
    {"½ : 1½", "*", false, false},
    {"1 1/2 - 1/2", "*", false, false},
    {"4-6", "*", false, false},
    {"h-h", "*", false, false},
    {"White won", "*", false, false},
};

START_TEST(spelling_is_read)
{
    struct outcome outcome;
    bool known = result_parse(slice_of(spellings[_i].text), &outcome);

    ck_assert_msg(known == spellings[_i].known && outcome.forfeit == spellings[_i].forfeit, "%s",
                  spellings[_i].text);
    ck_assert_str_eq(result_name(outcome.result), spellings[_i].name);
}
END_TEST

START_TEST(typed_spellings_are_read_only_when_asked_for)
{
    struct outcome outcome;

    ck_assert(result_parse_typed(SLICE("Remis"), false, &outcome) && outcome.result == RESULT_DRAW);
    ck_assert(result_parse_typed(SLICE("+"), false, &outcome) && outcome.forfeit);
    ck_assert(result_parse_typed(SLICE("1"), false, &outcome) &&
              outcome.result == RESULT_WHITE_WINS);
    ck_assert(!result_parse(SLICE("Remis"), &outcome) && !result_parse(SLICE("1"), &outcome));
}
END_TEST

START_TEST(a_lone_one_is_refused_where_a_draw_gives_one)
{
    struct outcome outcome;

    ck_assert(!result_parse_typed(SLICE("1"), true, &outcome));
    ck_assert(result_parse_typed(SLICE("1-0"), true, &outcome) &&
              outcome.result == RESULT_WHITE_WINS);
    ck_assert(result_parse_typed(SLICE("0"), true, &outcome) &&
              outcome.result == RESULT_BLACK_WINS);
}
END_TEST

START_TEST(the_form_is_told)
{
    ck_assert(result_is_doubled(SLICE("1-1")) && !result_is_doubled(SLICE("1-0")));
    ck_assert(result_is_weighted_draw(SLICE("1+ - 1-")) && !result_is_weighted_draw(SLICE("+/-")));
    ck_assert_uint_eq(result_suffix_length(SLICE("Kh11/2-1/2")), strlen("1/2-1/2"));
    ck_assert_uint_eq(result_suffix_length(SLICE("Qf7#")), 0);
}
END_TEST

START_TEST(a_match_score_is_told_from_a_result)
{
    int half_points[COLOUR_COUNT];

    ck_assert(result_parse_match_score(SLICE("10.5-9.5"), half_points));
    ck_assert_int_eq(half_points[WHITE], 21);
    ck_assert(result_parse_match_score(SLICE("2,5 : 1,5"), half_points));
    ck_assert(half_points[WHITE] == 5 && half_points[BLACK] == 3);
    ck_assert(result_parse_match_score(SLICE("3-1"), half_points));
    ck_assert(result_is_match_score(SLICE("½-1½")) && !result_is_match_score(SLICE("3-1")));
    ck_assert(!result_is_match_score(SLICE("½-½")) && !result_is_match_score(SLICE("2.5-1")));
}
END_TEST

void add_result_tests(TCase *tc)
{
    tcase_add_test(tc, a_match_score_is_told_from_a_result);
    tcase_add_test(tc, typed_spellings_are_read_only_when_asked_for);
    tcase_add_test(tc, a_lone_one_is_refused_where_a_draw_gives_one);
    tcase_add_test(tc, the_form_is_told);
    tcase_add_loop_test(tc, spelling_is_read, 0, ARRAY_LEN(spellings));
}
