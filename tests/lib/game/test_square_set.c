/* Sets of more than 64 squares. */
#include "lib/game/square_set.h"
#include "tests/suites.h"

START_TEST(squares_of_both_words_come_out_in_order)
{
    static const int squares[] = {0, 63, 64, 71, MAX_SQUARES - 1};
    struct square_set set = {0};

    for (size_t i = ARRAY_LEN(squares); i > 0; i--)
        square_set_add(&set, squares[i - 1]);
    ck_assert_int_eq(square_set_count(set), ARRAY_LEN(squares));
    for (size_t i = 0; i < ARRAY_LEN(squares); i++) {
        ck_assert(!square_set_is_empty(set));
        ck_assert_int_eq(square_set_pop(&set), squares[i]);
    }
    ck_assert(square_set_is_empty(set));
}
END_TEST

START_TEST(a_high_square_is_not_taken_for_a_low_one)
{
    struct square_set high = {0};

    square_set_add(&high, 71);
    ck_assert(square_set_has(&high, 71));
    ck_assert(!square_set_has(&high, 7));
    ck_assert(!square_set_equal(high, square_set_of_bits(bit(7))));
    ck_assert(!square_set_equal(high, (struct square_set){0}));
}
END_TEST

void add_square_set_tests(TCase *tc)
{
    tcase_add_test(tc, squares_of_both_words_come_out_in_order);
    tcase_add_test(tc, a_high_square_is_not_taken_for_a_low_one);
}
