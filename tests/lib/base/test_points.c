/* The reader of points. */
#include "lib/base/points.h"
#include "tests/suites.h"

enum {
    NO = -9999
};

static const struct {
    const char *text;
    int64_t hundredths;
} values[] = {
    {"3", 300},      {"+1", 100},   {"0.5", 50},     {".5", 50},
    {"0,5", 50},     {"0.500", 50}, {"1.", 100},     {"1/2", 50},
    {"½", 50},       {"-½", -50},   {"-1.25", -125}, {"1000000.99", POINTS_MAX},
    {"1000001", NO}, {"0.125", NO}, {"1.2.3", NO},   {"-+1", NO},
    {".", NO},       {"", NO},      {"1e2", NO},
};

START_TEST(value_is_read)
{
    int64_t read;

    if (!points_parse(slice_of(values[_i].text), &read))
        read = NO;
    ck_assert_msg(read == values[_i].hundredths, "%s", values[_i].text);
}
END_TEST

START_TEST(a_list_is_read_whole_or_not_at_all)
{
    int64_t read[3];

    ck_assert_uint_eq(points_parse_list(SLICE("1, ½ ,0"), read, 3), 3);
    ck_assert(read[0] == 100 && read[1] == 50 && read[2] == 0);
    ck_assert_uint_eq(points_parse_list(SLICE("2,1"), read, 3), 2);
    ck_assert_uint_eq(points_parse_list(SLICE("1,0,5,0"), read, 3), 0);
    ck_assert_uint_eq(points_parse_list(SLICE("1,,0"), read, 3), 0);
}
END_TEST

void add_points_tests(TCase *tc)
{
    tcase_add_loop_test(tc, value_is_read, 0, ARRAY_LEN(values));
    tcase_add_test(tc, a_list_is_read_whole_or_not_at_all);
}
