/* Amounts as people write them. */
#include "lib/prizes/money.h"
#include "tests/suites.h"

static const struct {
    const char *text;
    money_cents cents;
    const char *currency;
} amounts[] = {
    {"250", 25000, ""},
    {"12.5", 1250, ""},
    {"0,05", 5, ""},
    {"1.000,50 €", 100050, "€"},
    {"$1,000", 100000, "$"},
    {"1,234,567.89 usd", 123456789, "$"},
    {"CHF 1'200.–", 120000, "CHF"},
    {"10\u00a0000 руб.", 1000000, "₽"},
    {"Rs. 500/-", 50000, "₹"},
    {"€ 20 EUR", 2000, "€"},
    {"300 NOK", 30000, "NOK"},
};

START_TEST(an_amount_is_read)
{
    struct written_money money;

    ck_assert_msg(money_parse(slice_of(amounts[_i].text), &money), "%s", amounts[_i].text);
    ck_assert_int_eq(money.cents, amounts[_i].cents);
    assert_slice(money.currency, amounts[_i].currency);
}
END_TEST

static const char *const unclear[] = {
    "",     "€",    "-5",   "1,00,0",  "1.000.50", "1000.000",   "0.500", "33.3333",
    "1 00", "100k", "$5 €", "100-200", "2 x 50",   "1000000000", "1e3",   "1,000 000",
};

START_TEST(an_unclear_amount_is_refused)
{
    struct written_money money;

    ck_assert_msg(!money_parse(slice_of(unclear[_i]), &money), "%s", unclear[_i]);
}
END_TEST

START_TEST(cents_are_written_with_two_digits)
{
    ck_assert_str_eq(money_text(25000, false).text, "250");
    ck_assert_str_eq(money_text(25000, true).text, "250.00");
    ck_assert_str_eq(money_text(1250, false).text, "12.50");
}
END_TEST

void add_money_tests(TCase *tc)
{
    tcase_add_loop_test(tc, an_amount_is_read, 0, ARRAY_LEN(amounts));
    tcase_add_loop_test(tc, an_unclear_amount_is_refused, 0, ARRAY_LEN(unclear));
    tcase_add_test(tc, cents_are_written_with_two_digits);
}
