/* The words of a ruling's grounds. */
#include "lib/judge/ruling.h"
#include "tests/suites.h"

static const struct {
    enum ground ground;
    const char *words;
} cases[] = {
    {GROUND_AGREEMENT, "the players agreed"},
    {GROUND_CHECKMATE, "Black is mated"},
    {GROUND_TABLEBASE_WIN, "White wins with best play"},
    {GROUND_FLAG_NO_MATE, "Black ran out of time, but White cannot mate"},
    {GROUND_THREEFOLD, "the same position 3 times"},
};

START_TEST(the_grounds_name_the_players_and_the_count)
{
    struct ruling ruling = {.ground = cases[_i].ground, .player = BLACK, .count = 3};
    struct message grounds;
    struct buffer text = {0};

    ruling_grounds(&ruling, &grounds);
    message_write(&text, &catalogue_english, &grounds);
    ck_assert_str_eq(buffer_string(&text), cases[_i].words);
    buffer_free(&text);
}
END_TEST

void add_ruling_tests(TCase *tc)
{
    tcase_add_loop_test(tc, the_grounds_name_the_players_and_the_count, 0, ARRAY_LEN(cases));
}
