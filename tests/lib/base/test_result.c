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

void add_result_tests(TCase *tc)
{
    tcase_add_loop_test(tc, spelling_is_read, 0, ARRAY_LEN(spellings));
}
