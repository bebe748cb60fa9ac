#include "cmd/service/adjudicate/clock_check.h"
#include "formats/record/single_record.h"
#include "formats/record/times/fast_clock_comment.h"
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
static const struct example {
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

static void expect(const struct example *example, struct buffer *actual, const char *expected)
{
    ck_assert_msg(!expected || slice_is(buffer_slice(actual), expected),
                  "%s: got \"%s\", not \"%s\"", example->name, buffer_string(actual), expected);
    buffer_clear(actual);
}

START_TEST(a_record_gives_its_clocks)
{
    const struct example *example = &examples[_i];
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

void add_clock_check_tests(TCase *tc)
{
    tcase_add_loop_test(tc, a_record_gives_its_clocks, 0, ARRAY_LEN(examples));
    tcase_add_test(tc, the_fast_reader_takes_only_what_it_knows);
}
