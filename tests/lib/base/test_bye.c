/* The words for a bye. */
#include "lib/base/bye.h"
#include "tests/suites.h"

static const struct {
    const char *name;
    enum bye_word word;
} names[] = {
    {"BYE", BYE_WORD_STAND_IN},   {"Spielfrei", BYE_WORD_STAND_IN},
    {"(Bye)", BYE_WORD_OTHER},    {"Libre", BYE_WORD_OTHER},
    {"Свободен", BYE_WORD_OTHER}, {"Not paired", BYE_WORD_ABSENCE},
    {"Bye, Anna", BYE_WORD_NONE}, {"", BYE_WORD_NONE},
};

START_TEST(name_is_classed)
{
    ck_assert_msg(bye_word_of(slice_of(names[_i].name)) == names[_i].word, "%s", names[_i].name);
}
END_TEST

START_TEST(share_is_read)
{
    enum bye_share share;

    ck_assert(bye_share_parse(SLICE("Half"), &share) && share == BYE_SHARE_HALF);
    ck_assert(bye_share_parse(SLICE("zero"), &share) && share == BYE_SHARE_ZERO);
    ck_assert(bye_share_parse(SLICE("full"), &share) && share == BYE_SHARE_FULL);
    ck_assert(!bye_share_parse(SLICE("1"), &share));
}
END_TEST

START_TEST(phrase_gives_a_share)
{
    enum bye_share share;

    ck_assert(bye_phrase_parse(SLICE("Half-point bye"), &share) && share == BYE_SHARE_HALF);
    ck_assert(bye_phrase_parse(SLICE("BYE (0)"), &share) && share == BYE_SHARE_ZERO);
    ck_assert(bye_phrase_parse(SLICE("1 pt bye"), &share) && share == BYE_SHARE_FULL);
    ck_assert(!bye_phrase_parse(SLICE("bye"), &share) && !bye_phrase_parse(SLICE("½"), &share));
    ck_assert(!bye_phrase_parse(SLICE("Anna Bye (1)"), &share));
}
END_TEST

void add_bye_tests(TCase *tc)
{
    tcase_add_loop_test(tc, name_is_classed, 0, ARRAY_LEN(names));
    tcase_add_test(tc, share_is_read);
    tcase_add_test(tc, phrase_gives_a_share);
}
