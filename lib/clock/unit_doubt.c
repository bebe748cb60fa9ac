#include "lib/clock/unit_doubt.h"

#include "lib/base/array.h"

MESSAGE(MSG_CONTROL_MAY_MEAN_UNIT,
        "the time control {control} names no unit and may mean {unit}, so no flag is ruled from "
        "the times; say which with --control or in the tag: {longer} or {seconds}");
MESSAGE(MSG_UNIT_MINUTES, "minutes");
MESSAGE(MSG_UNIT_HOURS, "hours");
MESSAGE(MSG_UNIT_DAYS, "days");

/* The largest bare numbers that people write for minutes or days, and for hours. */
#define MAX_BARE_BASE_MS (180 * SECOND_MS)
#define MAX_BARE_HOURS_MS (3 * SECOND_MS)

enum {
    LONG_PLAY_PLIES = 10 /* more than anybody plays on with both flags down */
};

static const struct {
    int64_t ms;
    const struct message_code *word;
    int64_t min_move_ms, max_move_ms; /* between which a game's longest move lies */
} units[LONGER_UNIT_COUNT] = {
    [UNIT_MINUTES] = {MINUTE_MS, MSG_UNIT_MINUTES, 0, 6 * HOUR_MS},
    [UNIT_HOURS] = {HOUR_MS, MSG_UNIT_HOURS, 0, 6 * HOUR_MS},
    [UNIT_DAYS] = {DAY_MS, MSG_UNIT_DAYS, HOUR_MS, INT64_MAX},
};

static bool may_have_other_unit(const struct control *control)
{
    return control->unitless && control_base_ms(control) > 0 &&
           control_base_ms(control) <= MAX_BARE_BASE_MS &&
           control_base_ms(control) % SECOND_MS == 0 &&
           control->periods[0].bonus_ms % SECOND_MS == 0;
}

/* Such as 90+30 or 3+2, whose increment is out of all proportion if both are seconds. */
static bool looks_like_minutes(const struct control *control)
{
    return 4 * control->periods[0].bonus_ms >= control_base_ms(control);
}

/* Whether a move was timed, and took less than a correspondence player needs. */
static bool has_quick_move(const struct clock_audit *audit)
{
    for (size_t i = 0; i < audit->move_count; i++)
        if (audit->moves[i].spent_ms != TIME_UNKNOWN && audit->moves[i].spent_ms < MINUTE_MS)
            return true;
    return false;
}

int64_t unit_longest_move_ms(const struct clock_audit *audit)
{
    int64_t longest_ms = audit->running.spent_ms;

    for (size_t i = 0; i < audit->move_count; i++)
        longest_ms = MAX(longest_ms, audit->moves[i].spent_ms);
    return longest_ms;
}

/* 60 and 180 are what servers write in seconds; 5, 10 and 90 are what people write. */
static bool is_whole_minutes(const struct control *control)
{
    return control_base_ms(control) % MINUTE_MS == 0;
}

static bool doubts_running_clock(const struct clock_audit *audit, const struct control *control)
{
    return looks_like_minutes(control) ||
           (!is_whole_minutes(control) && audit->running.spent_ms >= HOUR_MS &&
            !has_quick_move(audit));
}

bool unit_is_in_doubt(const struct clock_audit *audit, const struct clock_replay *replay)
{
    const struct timeline *t = replay->timeline;
    const struct control *control = &audit->clock.sides[audit->flag.player].control;
    const struct period *first = &control->periods[0];
    size_t ply = audit->flag.ply;

    if (t->has_readings || t->has_match_manager || t->writer == WRITER_LICHESS ||
        t->writer == WRITER_CHESSCOM || !may_have_other_unit(control))
        return false;
    if (ply > audit->move_count)
        return !t->is_refereed && doubts_running_clock(audit, control);
    if (unit_longest_move_ms(audit) >= HOUR_MS)
        return true;
    if (looks_like_minutes(control))
        return ply < t->plies ||
               audit->moves[ply - 1].spent_ms > 2 * (first->time_ms + first->bonus_ms);
    return replay->sides[WHITE].late_ply && replay->sides[BLACK].late_ply &&
           (!is_whole_minutes(control) || t->plies - ply >= LONG_PLAY_PLIES);
}

bool unit_apply(enum longer_unit unit, int64_t longest_move_ms, struct clock *clock)
{
    if (longest_move_ms < units[unit].min_move_ms || longest_move_ms > units[unit].max_move_ms)
        return false;
    for (enum colour player = WHITE; player <= BLACK; player++) {
        struct control *control = &clock->sides[player].control;

        if (!control->unitless)
            continue;
        if (unit == UNIT_HOURS &&
            (control->periods[0].moves == 0 || control_base_ms(control) > MAX_BARE_HOURS_MS))
            return false;
        if (unit == UNIT_DAYS)
            control->bonus = BONUS_INCREMENT; /* the d of 15+1d is then no delay */
        if (!control_rescale(control, units[unit].ms))
            return false;
    }
    return true;
}

/* "40/90+30:30+30", as the record has it or nearly so. */
static void write_bare(const struct control *control, struct buffer *out)
{
    for (int i = 0; i < control->period_count; i++) {
        const struct period *period = &control->periods[i];

        buffer_add_string(out, i ? ":" : "");
        if (period->moves)
            buffer_printf(out, "%d/", period->moves);
        buffer_add_decimal(out, period->time_ms, TIME_DECIMALS);
        if (period->bonus_ms) {
            buffer_add_char(out, '+');
            buffer_add_decimal(out, period->bonus_ms, TIME_DECIMALS);
        }
    }
}

void unit_report_doubt(enum longer_unit unit, const struct clock *given, const struct clock *meant,
                       struct flag_fall flag, const struct sink *sink)
{
    struct buffer bare = {0}, longer = {0}, seconds = {0};

    write_bare(&given->sides[flag.player].control, &bare);
    control_write(&meant->sides[flag.player].control, &longer);
    control_write(&given->sides[flag.player].control, &seconds);
    sink_report(sink, SEVERITY_WARNING, FINDING_CLOCK_MISMATCH, (struct place){.ply = flag.ply},
                MSG_CONTROL_MAY_MEAN_UNIT, &bare, units[unit].word, &longer, &seconds);
    buffer_free(&bare);
    buffer_free(&longer);
    buffer_free(&seconds);
}
