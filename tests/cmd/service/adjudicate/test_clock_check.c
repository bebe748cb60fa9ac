/* The clocks of whole records; the examples are in clock_examples.def. */
#include "cmd/service/adjudicate/clock_check.h"
#include "cmd/service/adjudicate/clock_setup.h"
#include "formats/record/single_record.h"
#include "tests/suites.h"

#define TAG(name, value) "[" #name " \"" value "\"]\n"
#define CONTROL(value) TAG(TimeControl, value)
#define SHASHKI TAG(GameType, "25")
#define START TAG(UTCDate, "2026.03.01") TAG(UTCTime, "00:00:00")
#define CLK(value) " {[%clk " value "]} "
#define EMT(value) " {[%emt " value "]} "
#define BOTH(spent, left) " {[%emt " spent "] [%clk " left "]} "
#define AT(day_and_hour) " {[%timestamp 2026-03-" day_and_hour ":00:00Z]} "

/*
 * `outcome` is the time left to White and to Black, then any flag and its half-move, then the code
 * of each warning. `spent`, if given, is the time of each move. A ? is not known.
 */
static const struct clock_example {
    const char *name, *record, *outcome, *spent, *now;
} examples[] = {
#include "tests/cmd/service/adjudicate/clock_examples.def"
};

static void note_code(void *context, const struct finding *finding)
{
    ck_assert_int_eq(finding->severity, SEVERITY_WARNING);
    buffer_printf(context, " %s", finding_code_name(finding->code));
}

static void add_time(int64_t ms, struct buffer *out)
{
    if (out->len)
        buffer_add_char(out, ' ');
    if (ms == TIME_UNKNOWN)
        buffer_add_char(out, '?');
    else
        duration_write(ms, out);
}

static void expect(const struct clock_example *example, struct buffer *actual, const char *expected)
{
    ck_assert_msg(!expected || slice_is(buffer_slice(actual), expected),
                  "%s: got \"%s\", not \"%s\"", example->name, buffer_string(actual), expected);
    buffer_clear(actual);
}

START_TEST(a_record_gives_its_clocks)
{
    const struct clock_example *example = &examples[_i];
    struct single_record single = {0};
    struct timing timing = {0};
    struct clock_check_options options = {.has_now = example->now != NULL};
    struct buffer codes = {0};
    struct buffer text = {0};

    buffer_printf(&single.text, TAG(Event, "?") "%s\n", example->record);
    ck_assert(single_record_read(&single, NULL));
    ck_assert(!example->now || instant_parse(slice_of(example->now), &options.now_ms));
    ck_assert(
        clock_check_run(&timing, &single.reading, &options, &(struct sink){note_code, &codes}));
    add_time(timing.audit.left_ms[WHITE], &text);
    add_time(timing.audit.left_ms[BLACK], &text);
    if (timing.flag.ply)
        buffer_printf(&text, " %s %zu", flag_side_name(timing.flag), timing.flag.ply);
    buffer_add(&text, buffer_slice(&codes));
    expect(example, &text, example->outcome);
    for (size_t ply = 1; ply <= single.reading.line.count; ply++)
        add_time(clock_audit_move(&timing.audit, ply).spent_ms, &text);
    expect(example, &text, example->spent);
    buffer_free(&codes);
    buffer_free(&text);
    timing_free(&timing);
    single_record_free(&single);
}
END_TEST

START_TEST(a_clock_from_a_control_alone)
{
    struct clock clock;
    struct finding why;

    ck_assert(clock_setup_from_text(SLICE("5m+2s"), &clock, &why));
    ck_assert(clock_press(&clock, WHITE, 7000));
    ck_assert_int_eq(clock_shows_ms(&clock, WHITE, 0), 295000);
    ck_assert_int_eq(clock_shows_ms(&clock, BLACK, 0), 300000);
    ck_assert(!clock_press(&clock, WHITE, 295001));
    ck_assert(!clock_press(&clock, WHITE, 0));
    ck_assert_int_eq(clock_shows_ms(&clock, WHITE, 0), 0);
    ck_assert(clock_press(&clock, BLACK, 0));
    ck_assert(!clock_setup_from_text(SLICE("-"), &clock, &why));
    ck_assert_int_eq(why.code, FINDING_UNKNOWN_CONTROL);
}
END_TEST

void add_clock_check_tests(TCase *tc)
{
    tcase_add_loop_test(tc, a_record_gives_its_clocks, 0, ARRAY_LEN(examples));
    tcase_add_test(tc, a_clock_from_a_control_alone);
}
