/* Slices, buffers and UTF-8 text. */
#include "lib/base/buffer.h"
#include "lib/base/finding.h"
#include "lib/base/random.h"
#include "lib/base/text.h"
#include "tests/suites.h"

START_TEST(split_keeps_empty_parts)
{
    static const char *const expected[] = {"a", "", "b", ""};
    struct slice rest = SLICE("a,,b,");
    struct slice part;

    for (size_t i = 0; i < ARRAY_LEN(expected); i++) {
        ck_assert(slice_split(&rest, ',', &part));
        assert_slice(part, expected[i]);
    }
    ck_assert(!slice_split(&rest, ',', &part));
}
END_TEST

START_TEST(integers_stay_in_range)
{
    int64_t value = 0;

    ck_assert(slice_to_int(SLICE("-42"), -50, 50, &value));
    ck_assert_int_eq(value, -42);
    ck_assert(!slice_to_int(SLICE("51"), -50, 50, &value));
    ck_assert(!slice_to_int(SLICE("4x"), -50, 50, &value));
    ck_assert(!slice_to_int(SLICE("99999999999999999999"), 0, INT64_MAX, &value));
}
END_TEST

static const struct {
    int64_t value;
    int decimals;
    const char *text;
} decimals[] = {
    {0, 3, "0"},      {2500, 3, "2.5"}, {5, 3, "0.005"},
    {-50, 2, "-0.5"}, {12000, 3, "12"}, {INT64_MIN, 0, "-9223372036854775808"},
};

START_TEST(decimal_has_no_trailing_zeros)
{
    struct buffer out = {0};

    buffer_add_decimal(&out, decimals[_i].value, decimals[_i].decimals);
    ck_assert_str_eq(buffer_string(&out), decimals[_i].text);
    buffer_free(&out);
}
END_TEST

START_TEST(printf_grows_the_buffer)
{
    struct buffer out = {0};

    buffer_printf(&out, "%1000d|", 7);
    ck_assert_uint_eq(out.len, 1001);
    ck_assert(slice_ends(buffer_slice(&out), " 7|"));
    buffer_free(&out);
}
END_TEST

START_TEST(printable_text_cannot_control_a_terminal)
{
    struct buffer out = {0};

    text_add_printable(&out, SLICE("a\x1b[2J\tБ\xc2\x9b\xff"));
    ck_assert_str_eq(buffer_string(&out), "a�[2J Б��");
    buffer_free(&out);
}
END_TEST

START_TEST(folding_drops_case_and_accents)
{
    struct buffer out = {0};

    text_add_folded(&out, SLICE("Réti ИВАНОВ Weiß"));
    ck_assert_str_eq(buffer_string(&out), "reti иванов weiss");
    buffer_free(&out);
}
END_TEST

START_TEST(width_counts_columns)
{
    ck_assert_uint_eq(text_width(SLICE("Иван")), 4);
    ck_assert_uint_eq(text_width(SLICE("丁立人")), 6);
}
END_TEST

START_TEST(nearest_name_is_near)
{
    struct nearest_word typo = {.word = SLICE("vaildate")};
    struct nearest_word stranger = {.word = SLICE("xyz")};

    nearest_offer(&typo, "adjudicate");
    nearest_offer(&typo, "validate");
    nearest_offer(&stranger, "validate");
    ck_assert_str_eq(typo.name, "validate");
    ck_assert_ptr_null(stranger.name);
}
END_TEST

START_TEST(long_message_is_cut_between_characters)
{
    struct finding finding;

    finding_set(&finding, FINDING_LIMIT, MSG_VERBATIM, "start");
    for (int i = 0; i < FINDING_TEXT_SIZE; i++)
        finding_append(&finding, MSG_VERBATIM, "яяяяяяяяяяяяяяяяяяяя");
    ck_assert(text_is_utf8(slice_of(finding_text(&finding, &catalogue_english).text)));
    ck_assert(slice_ends(slice_of(finding_text(&finding, &catalogue_english).text), "…"));
}
END_TEST

START_TEST(seeded_sequence_never_changes)
{
    struct random random = {0};

    ck_assert_uint_eq(random_next(&random), 0xe220a8397b1dcdafULL);
    ck_assert_uint_eq(random_next(&random), 0x6e789e6aa1b965f4ULL);
}
END_TEST

void add_base_tests(TCase *tc)
{
    tcase_add_test(tc, split_keeps_empty_parts);
    tcase_add_test(tc, integers_stay_in_range);
    tcase_add_loop_test(tc, decimal_has_no_trailing_zeros, 0, ARRAY_LEN(decimals));
    tcase_add_test(tc, printf_grows_the_buffer);
    tcase_add_test(tc, printable_text_cannot_control_a_terminal);
    tcase_add_test(tc, folding_drops_case_and_accents);
    tcase_add_test(tc, width_counts_columns);
    tcase_add_test(tc, nearest_name_is_near);
    tcase_add_test(tc, long_message_is_cut_between_characters);
    tcase_add_test(tc, seeded_sequence_never_changes);
}
