/* The fast reader of clock comments, and what it declines. */
#include "formats/record/record.h"
#include "formats/record/times/fast_clock_comment.h"
#include "tests/suites.h"

/* Whatever byte of a usual comment is changed, the fast reader agrees with the general one. */
START_TEST(the_fast_reader_takes_only_what_it_knows)
{
    static const char usual[] = "{ [%eval -0.3] [%clk 1:02:58.6] }";
    size_t taken = 0;

    for (size_t i = 1; i + 2 < sizeof(usual); i++) {
        for (const char *c = " 0569:.][%x"; *c; c++) {
            char text[sizeof(usual) + BUFFER_PADDING] = {0};
            struct slice rest = {text + 1, sizeof(usual) - 3};
            struct slice name = {0};
            struct slice value = {0};
            struct clock_display fast;
            struct clock_display general;

            memcpy(text, usual, sizeof(usual));
            text[i] = *c;
            if (!fast_clock_comment_parse(slice_of(text), &fast))
                continue;
            while (comment_next_command(&rest, &name, &value))
                continue;
            ck_assert(slice_is(name, "clk") && clock_display_parse(value, &general));
            ck_assert(fast.ms == general.ms && fast.precision_ms == general.precision_ms);
            taken++;
        }
    }
    ck_assert_uint_gt(taken, 50);
}
END_TEST

void add_fast_clock_comment_tests(TCase *tc)
{
    tcase_add_test(tc, the_fast_reader_takes_only_what_it_knows);
}
