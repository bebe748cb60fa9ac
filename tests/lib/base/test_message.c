/* Messages, their arguments and their translation. */
#include "lib/base/finding.h"
#include "lib/base/text.h"
#include "tests/suites.h"

MESSAGE(MSG_TEST_TYPES, "{text} {slice} {buffer} {letter} {signed} {unsigned} {points}");
MESSAGE(MSG_TEST_FORMATS, "{big:,} {small:,} {padded:02} {{braces}} {big}");
MESSAGE(MSG_TEST_WINS, "{winner} beats {loser}");
MESSAGE(MSG_TEST_BECAUSE, "{fact}, because {cause}");
MESSAGE(MSG_TEST_WHITE, "White");
PLURAL_MESSAGE(MSG_TEST_GAMES, "one game of {player}", "{count:,} games of {player}");

static size_t russian_plural_form(uint64_t count)
{
    if (count % 100 / 10 == 1)
        return 2;
    if (count % 10 == 1)
        return 0;
    return count % 10 >= 2 && count % 10 <= 4 ? 1 : 2;
}

static const struct translation russian_texts[] = {
    {"MSG_TEST_GAMES",
     {"{player}: {count:,} партия", "{player}: {count:,} партии", "{player}: {count:,} партий"}},
    {"MSG_TEST_WHITE", {"белые"}},
    {"MSG_TEST_WINS", {"проигрывает {loser}, выигрывают {winner}"}},
};

static const struct catalogue russian = {"ru", russian_texts, ARRAY_LEN(russian_texts),
                                         russian_plural_form, " "};

static void assert_reads(const struct catalogue *catalogue, struct message_view view,
                         const char *expected)
{
    struct buffer direct = {0}, stored = {0};
    struct message message;

    message_write_view(&direct, catalogue, view);
    message_set_view(&message, view);
    message_write(&stored, catalogue, &message);
    ck_assert_str_eq(buffer_string(&direct), expected);
    ck_assert_str_eq(buffer_string(&stored), expected);
    buffer_free(&direct);
    buffer_free(&stored);
}

#define assert_english(expected, ...) \
    assert_reads(&catalogue_english, MESSAGE_OF(__VA_ARGS__), expected)
#define assert_russian(expected, ...) assert_reads(&russian, MESSAGE_OF(__VA_ARGS__), expected)

START_TEST(every_type_of_argument)
{
    struct buffer buffer = {0};
    char letter = 'x';

    buffer_add_string(&buffer, "c");
    assert_english("a b c x -9223372036854775808 18446744073709551615 -2.5", MSG_TEST_TYPES, "a",
                   SLICE("b"), &buffer, letter, INT64_MIN, UINT64_MAX, DECIMAL(-250, 2));
    assert_english("1,234,567 999 07 {braces} 1234567", MSG_TEST_FORMATS, 1234567, 999, 7);
    buffer_free(&buffer);
}
END_TEST

START_TEST(braces_in_an_argument_are_text)
{
    assert_english("{loser} beats %s}}", MSG_TEST_WINS, "{loser}", "%s}}");
}
END_TEST

START_TEST(a_nul_ends_only_its_argument)
{
    assert_english("A beats B", MSG_TEST_WINS, SLICE("A\0nna"), "B");
}
END_TEST

START_TEST(a_message_owns_its_arguments)
{
    char name[] = "Anna";
    struct message message;

    message_set(&message, MSG_TEST_WINS, name, "Boris");
    name[0] = '?';
    assert_english("Anna beats Boris", &message);
}
END_TEST

START_TEST(one_message_in_two_languages)
{
    struct message message;

    message_set(&message, MSG_TEST_WINS, MSG_TEST_WHITE, "Boris");
    assert_english("White beats Boris", &message);
    assert_russian("проигрывает Boris, выигрывают белые", &message);
    assert_russian("белые, because белые", MSG_TEST_BECAUSE, MSG_TEST_WHITE, MSG_TEST_WHITE);
}
END_TEST

START_TEST(plural_forms)
{
    assert_english("one game of A", MSG_TEST_GAMES, 1, "A");
    assert_english("0 games of A", MSG_TEST_GAMES, (size_t)0, "A");
    assert_english("1.5 games of A", MSG_TEST_GAMES, DECIMAL(150, 2), "A");
    assert_russian("A: 21 партия", MSG_TEST_GAMES, 21, "A");
    assert_russian("A: 3 партии", MSG_TEST_GAMES, 3, "A");
    assert_russian("A: 1 011 партий", MSG_TEST_GAMES, 1011, "A");
}
END_TEST

START_TEST(messages_nest_and_grow)
{
    struct message message, empty = {0};

    message_set(&message, MSG_TEST_WINS, "A", &empty);
    message_append(&message, MSG_TEST_WHITE);
    message_set(&message, MSG_TEST_BECAUSE, &message, MESSAGE_OF(MSG_TEST_GAMES, 2, "B"));
    assert_english("A beats White, because 2 games of B", &message);
}
END_TEST

START_TEST(lists)
{
    static const char *const expected[] = {"1", "1 or 2", "1, 2 or 3"};

    for (size_t count = 1; count <= ARRAY_LEN(expected); count++) {
        struct message list = {0};

        for (size_t i = 0; i < count; i++)
            message_append_item(&list, LIST_OR, i, count, i + 1);
        assert_english(expected[count - 1], &list);
    }
}
END_TEST

/* Wherever the room ends, what is shown is the start of the whole text, and an ellipsis. */
START_TEST(a_long_message_is_cut)
{
    struct buffer name = {0};

    for (size_t length = 0; length < MESSAGE_CAPACITY; length++) {
        struct buffer whole = {0}, shown = {0}, packed = {0};
        struct message inner, outer, unpacked;

        buffer_add_string(&name, length % 2 ? "я" : "a");
        message_write(&whole, &catalogue_english, MSG_TEST_BECAUSE,
                      MESSAGE_OF(MSG_TEST_WINS, &name, 12), MESSAGE_OF(MSG_TEST_WINS, "b", "c"));
        message_set(&inner, MSG_TEST_WINS, &name, 12);
        message_set(&outer, MSG_TEST_BECAUSE, &inner, MESSAGE_OF(MSG_TEST_WINS, "b", "c"));
        message_pack(&outer, &packed);

        struct slice bytes = buffer_slice(&packed);
        message_unpack(&bytes, &unpacked);
        ck_assert_uint_eq(bytes.len, 0);
        message_write(&shown, &catalogue_english, &unpacked);
        ck_assert(text_is_utf8(buffer_slice(&shown)));
        if (outer.is_cut) {
            ck_assert(slice_ends(buffer_slice(&shown), "…"));
            shown.len -= strlen("…");
            ck_assert(slice_starts(buffer_slice(&whole), buffer_string(&shown)));
            ck_assert_uint_gt(shown.len, FINDING_TEXT_SIZE);
        } else {
            ck_assert_str_eq(buffer_string(&shown), buffer_string(&whole));
        }
        buffer_free(&whole);
        buffer_free(&shown);
        buffer_free(&packed);
    }
    buffer_free(&name);
}
END_TEST

static void keep_finding(void *context, const struct finding *finding)
{
    *(struct finding *)context = *finding;
}

START_TEST(a_sink_carries_the_file)
{
    struct finding last = {0};
    struct sink collector = {keep_finding, &last};
    struct file_sink in_file = {&collector, "open.trf"};
    struct sink sink = file_sink_open(&in_file);

    sink_report(&sink, SEVERITY_NOTE, FINDING_EVENT_NOTE, (struct place){.line = 3},
                MSG_TEST_WHITE);
    ck_assert_str_eq(last.place.file, "open.trf");
    ck_assert_uint_eq(last.place.line, 3);
    ck_assert_str_eq(finding_text(&last, &russian).text, "белые");

    struct finding why;
    finding_set(&why, FINDING_BAD_SHEET, MSG_TEST_WHITE);
    sink_fail(&sink, "round1.csv", &why);
    ck_assert_str_eq(last.place.file, "round1.csv");
    ck_assert(last.severity == SEVERITY_FATAL && last.code == FINDING_BAD_SHEET);
}
END_TEST

void add_message_tests(TCase *tc)
{
    tcase_add_test(tc, every_type_of_argument);
    tcase_add_test(tc, braces_in_an_argument_are_text);
    tcase_add_test(tc, a_nul_ends_only_its_argument);
    tcase_add_test(tc, a_message_owns_its_arguments);
    tcase_add_test(tc, one_message_in_two_languages);
    tcase_add_test(tc, plural_forms);
    tcase_add_test(tc, messages_nest_and_grow);
    tcase_add_test(tc, lists);
    tcase_add_test(tc, a_long_message_is_cut);
    tcase_add_test(tc, a_sink_carries_the_file);
}
