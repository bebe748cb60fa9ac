/* Reading and writing durations, clock displays and instants. */
#include "lib/base/random.h"
#include "lib/clock/time.h"
#include "tests/suites.h"

#define BAD TIME_UNKNOWN

struct time_spelling {
    const char *text;
    int64_t ms;
};

static const struct time_spelling durations[] = {
    {"1h30m", 90 * MINUTE_MS},
    {"2.5d", 60 * HOUR_MS},
    {"1D2H3M4S", 93784000},
    {"5400", 90 * MINUTE_MS},
    {"1:30:00", 90 * MINUTE_MS},
    {"+2m", 2 * MINUTE_MS},
    {"-0.05s", -50},
    {"3660d", MAX_DURATION_MS},
    {"3661d", BAD},
    {"30m1h", BAD},
    {"1h30", BAD},
    {"--5", BAD},
    {"m", BAD},
    {"", BAD},
    {"99999999999s", BAD},
};

static const struct time_spelling displays[] = {
    {"1:55:21", 6921000},  {"01:55:21", 6921000},     {"305:49:23", 1100963000},
    {"0:02:58.6", 178600}, {"04:58.3", 298300},       {"102.34", 102340},
    {"0:0:4", 4000},       {"0.12345", 123},          {"-0:00:03", -3000},
    {"1:61:00", BAD},      {"1:2:3:4", BAD},          {"1:", BAD},
    {"1.", BAD},           {"9999999999:00:00", BAD},
};

static const struct time_spelling instants[] = {
    {"1970-01-01", 0},
    {"2026-09-12T12:01:43.000Z", 1789214503000},
    {"2026-09-12T14:01:43.5+02:00", 1789214503500},
    {"2026-09-12 07:31:43 -0430", 1789214503000},
    {"20260912T120143Z", 1789214503000},
    {"2026.09.12,12:01", 1789214460000},
    {"2024-02-29", 1709164800000},
    {"2100-02-29", BAD},
    {"2026-13-01", BAD},
    {"2026-09", BAD},
    {"2026-09-12T12:61", BAD},
    {"2026-09-12T12:00 CST", BAD},
    {"12.09.2026", BAD},
    {"????.??.??", BAD},
};

START_TEST(reads_a_duration)
{
    int64_t ms;

    ck_assert_int_eq(duration_parse(slice_of(durations[_i].text), &ms) ? ms : BAD,
                     durations[_i].ms);
}
END_TEST

START_TEST(reads_a_clock_display)
{
    struct clock_display display;

    ck_assert_int_eq(clock_display_parse(slice_of(displays[_i].text), &display) ? display.ms : BAD,
                     displays[_i].ms);
}
END_TEST

START_TEST(reads_an_instant)
{
    int64_t ms;

    ck_assert_int_eq(instant_parse(slice_of(instants[_i].text), &ms) ? ms : BAD, instants[_i].ms);
}
END_TEST

/* An instant is written by the C library's calendar and read by ours. */
START_TEST(what_is_written_reads_back)
{
    struct random chance = {4};
    struct buffer text = {0};

    for (int i = 0; i < 3000; i++) {
        int64_t ms = (int64_t)random_below(&chance, 100000) * DAY_MS / 37 + i;
        int64_t instant_ms = ms * 50 - 100 * 365 * DAY_MS;
        int64_t read_ms;
        struct clock_display display;

        buffer_clear(&text);
        duration_write(ms, &text);
        ck_assert(duration_parse(buffer_slice(&text), &read_ms) && read_ms == ms);
        buffer_clear(&text);
        clock_display_write(-ms, &text);
        ck_assert(clock_display_parse(buffer_slice(&text), &display) && display.ms == -ms);
        buffer_clear(&text);
        instant_write(instant_ms, &text);
        ck_assert(instant_parse(buffer_slice(&text), &read_ms) && read_ms == instant_ms);
    }
    buffer_free(&text);
}
END_TEST

void add_time_tests(TCase *tc)
{
    tcase_add_loop_test(tc, reads_a_duration, 0, ARRAY_LEN(durations));
    tcase_add_loop_test(tc, reads_a_clock_display, 0, ARRAY_LEN(displays));
    tcase_add_loop_test(tc, reads_an_instant, 0, ARRAY_LEN(instants));
    tcase_add_test(tc, what_is_written_reads_back);
}
