/* The readers of dates. */
#include "lib/base/date.h"
#include "tests/suites.h"

enum {
    NO = -1
};

static int as_number(struct date date)
{
    return (date.year * 100 + date.month) * 100 + date.day;
}

static int read_by(bool (*parse)(struct slice, struct date *), const char *text)
{
    struct date date;

    return parse(slice_of(text), &date) ? as_number(date) : NO;
}

/* What date_parse(), date_parse_day() and date_parse_exact() give. */
static const struct {
    const char *text;
    int typed, day, exact;
    enum date_form form;
} dates[] = {
    {"2024.12.13", 20241213, 20241213, 20241213, DATE_FORM_STANDARD},
    {"2024.12.??", 20241200, NO, 20241200, DATE_FORM_STANDARD},
    {"????.??.??", NO, NO, 0, DATE_FORM_STANDARD},
    {"198?.??.??", NO, NO, NO, DATE_FORM_STANDARD},
    {"2024.02.29", 20240229, 20240229, 20240229, DATE_FORM_STANDARD},
    {"2023.02.29", 20230229, NO, 20230229, DATE_FORM_INVALID},
    {"2024-12-13", 20241213, 20241213, 20241213, DATE_FORM_RESPELLED},
    {"2024 12 13", 20241213, 20241213, 20241213, DATE_FORM_RESPELLED},
    {"2024\t12\t13", 20241213, 20241213, 20241213, DATE_FORM_RESPELLED},
    {"1987/00/00", 19870000, NO, 19870000, DATE_FORM_RESPELLED},
    {"1950.", 19500000, NO, 19500000, DATE_FORM_RESPELLED},
    {"28. 07. 2005", 20050728, 20050728, 20050728, DATE_FORM_RESPELLED},
    {"03.04.2020", 20200403, 20200403, 20200403, DATE_FORM_RESPELLED},
    {"03/04/2020", 20200000, NO, NO, DATE_FORM_RESPELLED},
    {"03 04 2020", 20200000, NO, NO, DATE_FORM_RESPELLED},
    {"04/04/2020", 20200404, 20200404, 20200404, DATE_FORM_RESPELLED},
    {"24/09/2010", 20100924, 20100924, 20100924, DATE_FORM_RESPELLED},
    {"?", NO, NO, 0, DATE_FORM_RESPELLED},
    {"", NO, NO, 0, DATE_FORM_RESPELLED},
    {"09/24/2010", 20100924, 20100924, NO, DATE_FORM_INVALID},
    {"May 29, 2020", 20200529, 20200529, NO, DATE_FORM_INVALID},
    {"05.2020", 20200500, NO, NO, DATE_FORM_INVALID},
    {"0.0.0", NO, NO, 0, DATE_FORM_INVALID},
    {"20.05.03", NO, NO, NO, DATE_FORM_INVALID},
    {"2020.13.01", NO, NO, NO, DATE_FORM_INVALID},
    {"2020.05.03 14:00", NO, NO, NO, DATE_FORM_INVALID},
    {"?x.1.2020", NO, NO, NO, DATE_FORM_INVALID},
    {"2020.??.05", 20200005, NO, 20200005, DATE_FORM_STANDARD},
    {"03-04-2020", 20200000, NO, NO, DATE_FORM_RESPELLED},
    {"4th of March 2011", 20110304, 20110304, NO, DATE_FORM_INVALID},
    {"4. März 2011", 20110304, 20110304, NO, DATE_FORM_INVALID},
    {"4 de marzo de 2011", 20110304, 20110304, NO, DATE_FORM_INVALID},
    {"9 мая 2011 г.", 20110509, 20110509, NO, DATE_FORM_INVALID},
    {"4 jui 2011", NO, NO, NO, DATE_FORM_INVALID},
    {"marathon 2020", NO, NO, NO, DATE_FORM_INVALID},
    {"May or June 2020", NO, NO, NO, DATE_FORM_INVALID},
    {"spring 2020", NO, NO, NO, DATE_FORM_INVALID},
};

START_TEST(each_reading_takes_its_forms)
{
    const char *text = dates[_i].text;

    ck_assert_msg(read_by(date_parse, text) == dates[_i].typed, "typed %s", text);
    ck_assert_msg(read_by(date_parse_day, text) == dates[_i].day, "day %s", text);
    ck_assert_msg(read_by(date_parse_exact, text) == dates[_i].exact, "exact %s", text);
    ck_assert_msg(date_form_of(slice_of(text)) == dates[_i].form, "form %s", text);
}
END_TEST

START_TEST(other_dates_settle_the_order)
{
    struct slice text = SLICE("03/04/2020");
    struct date date;

    ck_assert_int_eq(date_order_shown(text), DATE_ORDER_UNKNOWN);
    ck_assert_int_eq(date_order_shown(SLICE("1995/01/17")), DATE_ORDER_UNKNOWN);
    ck_assert(date_parse_in_order(text, date_order_shown(SLICE("17/01/1995")), &date));
    ck_assert_int_eq(as_number(date), 20200403);
    ck_assert(date_parse_in_order(text, date_order_shown(SLICE("01/17/1995")), &date));
    ck_assert_int_eq(as_number(date), 20200304);
    ck_assert(date_parse_in_order(text, DATE_ORDER_MIXED, &date));
    ck_assert_int_eq(as_number(date), 20200000);
    ck_assert(date_is_ambiguous(text, DATE_ORDER_UNKNOWN));
    ck_assert(!date_is_ambiguous(SLICE("03.04.2020"), DATE_ORDER_UNKNOWN));
}
END_TEST

START_TEST(padding_has_no_limit)
{
    const char *padded = "2026                                        03 14";

    ck_assert_int_eq(read_by(date_parse, padded), 20260314);
    ck_assert_int_eq(read_by(date_parse_day, padded), 20260314);
}
END_TEST

START_TEST(a_time_stamp_gives_up_its_day)
{
    struct slice text = SLICE("20240229T12:00"), bad = SLICE("2023-02-29");
    struct date date;

    ck_assert(date_take_iso(&text, &date) && slice_is(text, "T12:00"));
    ck_assert_int_eq(as_number(date), 20240229);
    ck_assert(!date_take_iso(&bad, &date) && slice_is(bad, "2023-02-29"));
}
END_TEST

START_TEST(days_are_counted)
{
    ck_assert_int_eq(date_days_since_1970((struct date){1969, 12, 31}), -1);
    ck_assert_int_eq(date_days_since_1970((struct date){2000, 3, 1}), 11017);
    ck_assert_int_eq(as_number(date_of_serial(45689.5, false)), 20250201);
    ck_assert_int_eq(as_number(date_of_serial(1, true)), 19040102);
    ck_assert_int_lt(date_compare((struct date){2024, 0, 0}, (struct date){2024, 1, 1}), 0);
    ck_assert_int_gt(date_compare((struct date){2025, 1, 1}, (struct date){2024, 12, 31}), 0);
}
END_TEST

START_TEST(unknown_parts_are_written_as_question_marks)
{
    struct buffer text = {0};

    date_write_tag((struct date){2024, 3, 0}, &text);
    ck_assert_str_eq(buffer_string(&text), "2024.03.??");
    buffer_free(&text);
}
END_TEST

void add_date_tests(TCase *tc)
{
    tcase_add_loop_test(tc, each_reading_takes_its_forms, 0, ARRAY_LEN(dates));
    tcase_add_test(tc, other_dates_settle_the_order);
    tcase_add_test(tc, padding_has_no_limit);
    tcase_add_test(tc, a_time_stamp_gives_up_its_day);
    tcase_add_test(tc, days_are_counted);
    tcase_add_test(tc, unknown_parts_are_written_as_question_marks);
}
