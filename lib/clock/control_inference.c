#include "lib/clock/control_inference.h"

#include "lib/base/array.h"

#define MARGIN_MS (2 * SECOND_MS)

/* A player's first reading. */
struct first_clock_reading {
    int64_t left_ms; /* TIME_UNKNOWN if there is none */
    int64_t move;    /* the player's own, from 1 */
};

static struct first_clock_reading first_reading(const struct timeline *t, enum colour player)
{
    int64_t move = 0;

    for (size_t i = 0; t->has_readings && i < t->plies; i++) {
        if (t->stamps[i].player != player)
            continue;
        move++;
        if (t->stamps[i].left_ms != TIME_UNKNOWN)
            return (struct first_clock_reading){t->stamps[i].left_ms, move};
    }
    return (struct first_clock_reading){TIME_UNKNOWN, 0};
}

/* The most that a clock in its first period can show after that move. */
static int64_t ceiling_ms(const struct control *control, int64_t move)
{
    return control_base_ms(control) + (move + 1) * control->periods[0].bonus_ms + MARGIN_MS;
}

static bool is_near_start(const struct control *control, struct first_clock_reading seen)
{
    return seen.left_ms >= control_base_ms(control) / 4 &&
           seen.left_ms <= ceiling_ms(control, seen.move) + control_base_ms(control) / 4;
}

/* 90+30 is seconds by the standard, unless the first reading is far too high for that. */
static void infer_unit(struct control *control, struct first_clock_reading seen)
{
    static const int64_t units_ms[] = {MINUTE_MS, HOUR_MS, DAY_MS};

    if (!control->unitless || seen.left_ms <= ceiling_ms(control, seen.move))
        return;
    for (size_t i = 0; i < ARRAY_LEN(units_ms); i++) {
        struct control scaled = *control;

        if (control_base_ms(control) > 0 && control_rescale(&scaled, units_ms[i]) &&
            is_near_start(&scaled, seen)) {
            *control = scaled;
            return;
        }
    }
}

/* Whether some move took hours. */
static bool is_correspondence(const struct timeline *t)
{
    int64_t first_ms = t->start_ms;

    for (size_t i = 0; i < t->plies; i++) {
        const struct recorded_times *stamp = &t->stamps[i];

        if (first_ms == TIME_UNKNOWN)
            first_ms = stamp->at_ms;
        if (stamp->spent_ms >= HOUR_MS ||
            (stamp->at_ms != TIME_UNKNOWN && stamp->at_ms - first_ms >= HOUR_MS))
            return true;
    }
    return false;
}

/* ICCF's 10/50 is days, and so is every bare number in its records. */
static void infer_days(struct control *control, const struct timeline *t)
{
    bool ten_moves = control->period_count == 1 && control->periods[0].moves == 10;

    if (control->kind != CONTROL_PERIODS)
        return;
    if (control->unitless && control_base_ms(control) <= 2 * MINUTE_MS &&
        (t->writer == WRITER_ICCF || (ten_moves && is_correspondence(t))))
        control->whole_days = control_rescale(control, DAY_MS);
    if (t->writer == WRITER_ICCF && control_is_correspondence(control) && !control->capped)
        control->whole_days = true;
}

static bool is_halved(const struct control *control, struct first_clock_reading seen)
{
    int64_t half_ms = control_base_ms(control) / 2;

    return seen.move == 1 && half_ms > 0 && seen.left_ms > half_ms - SECOND_MS &&
           seen.left_ms < half_ms + SECOND_MS;
}

static bool is_whole(const struct control *control, struct first_clock_reading seen)
{
    return seen.move == 1 && seen.left_ms == control_base_ms(control);
}

/* On Lichess a first reading is the player's starting time, which going berserk halves. */
static bool infer_untimed(struct clock *clock, const struct timeline *t,
                          const struct first_clock_reading *seen)
{
    bool is_server = t->writer == WRITER_LICHESS || clock->first_move == FIRST_MOVE_UNTIMED;

    if (!is_server && (t->stamps[0].spent_ms > 0 || t->stamps[1].spent_ms > 0))
        return false;
    for (int player = 0; player < COLOUR_COUNT; player++) {
        const struct control *control = &clock->sides[player].control;
        bool may_differ = is_server && (seen[player].move != 1 || control_base_ms(control) == 0 ||
                                        seen[player].left_ms % MINUTE_MS == 0);

        if (!control_is_plain(control) ||
            !(may_differ || is_whole(control, seen[player]) || is_halved(control, seen[player])))
            return false;
    }
    clock->first_move = FIRST_MOVE_UNTIMED;
    for (int player = 0; player < COLOUR_COUNT; player++) {
        struct control *control = &clock->sides[player].control;

        if (is_halved(control, seen[player]))
            control->periods[0] = (struct period){.time_ms = seen[player].left_ms};
    }
    return true;
}

/* On Lichess the sides may start with unequal times, as the host of a simul does. */
static void infer_odds(struct control *control, struct first_clock_reading seen, bool is_untimed)
{
    if (!control_is_plain(control) || seen.move != 1 || seen.left_ms <= 0 ||
        control_base_ms(control) == 0)
        return;
    if (is_untimed)
        control->periods[0].time_ms = seen.left_ms;
    else if (seen.left_ms > ceiling_ms(control, 1))
        control->periods[0].time_ms =
            (seen.left_ms - control->periods[0].bonus_ms + MINUTE_MS - 1) / MINUTE_MS * MINUTE_MS;
}

/* Whether the first move's time and reading add up exactly with a single increment. */
static bool opens_plainly(const struct clock *clock, const struct recorded_times *first)
{
    const struct control *control = &clock->sides[first->player].control;

    return control->bonus == BONUS_INCREMENT && first->spent_ms != TIME_UNKNOWN &&
           first->left_ms > 0 &&
           first->left_ms + first->spent_ms ==
               control_base_ms(control) + control_bonus_ms(control, 1);
}

static void infer_first_move(struct clock *clock, const struct timeline *t,
                             const struct first_clock_reading *seen)
{
    bool is_untimed = infer_untimed(clock, t, seen);

    for (int player = 0; player < COLOUR_COUNT && t->writer == WRITER_LICHESS; player++)
        infer_odds(&clock->sides[player].control, seen[player], is_untimed);
    if (is_untimed)
        return;
    if (t->writer == WRITER_CHESSCOM || t->writer == WRITER_LICHESS ||
        (t->writer != WRITER_RELAY && opens_plainly(clock, &t->stamps[0])))
        clock->first_move = FIRST_MOVE_PLAIN;
    for (int player = 0; player < COLOUR_COUNT; player++) {
        const struct control *control = &clock->sides[player].control;
        int64_t earned_ms = control->bonus == BONUS_INCREMENT ? control_bonus_ms(control, 1) : 0;
        int64_t plain_ms = control_base_ms(control) + seen[player].move * earned_ms;

        if (seen[player].left_ms > plain_ms)
            clock->first_move = FIRST_MOVE_ADVANCE;
        else if (seen[player].move == 1 && !is_whole(control, seen[player]) &&
                 clock->first_move == FIRST_MOVE_UNTIMED)
            clock->first_move = FIRST_MOVE_PLAIN;
    }
}

/* Later exports of daily games on chess.com have a tenth of the time spent in place of a reading.
 */
static bool has_daily_tenths(const struct control *control, const struct timeline *t)
{
    size_t count = 0;
    bool has_tenths = false;

    if (control->kind != CONTROL_PER_MOVE || !control_is_correspondence(control))
        return false;
    for (size_t i = 0; i < t->plies; i++) {
        const struct recorded_times *stamp = &t->stamps[i];

        if (stamp->left_ms == TIME_UNKNOWN)
            continue;
        if (stamp->left_ms < 0 || stamp->left_ms > control_base_ms(control) / 10)
            return false;
        count++;
        has_tenths |= stamp->precision_ms < SECOND_MS;
    }
    return count > 2 || has_tenths || t->writer == WRITER_CHESSCOM;
}

static bool is_hours_and_minutes(const struct control *control, struct first_clock_reading seen)
{
    struct first_clock_reading scaled = {seen.left_ms * 60, seen.move};

    return control->kind == CONTROL_PERIODS && !is_near_start(control, seen) &&
           is_near_start(control, scaled);
}

struct control_inference control_infer(struct clock *clock, const struct timeline *timeline)
{
    struct first_clock_reading seen[] = {first_reading(timeline, WHITE),
                                         first_reading(timeline, BLACK)};
    enum colour fuller = seen[WHITE].left_ms >= seen[BLACK].left_ms ? WHITE : BLACK;
    const struct control *control = &clock->sides[fuller].control;
    struct control_inference inference = {.scale = 1};

    for (int player = 0; player < COLOUR_COUNT; player++) {
        struct control *own = &clock->sides[player].control;

        infer_days(own, timeline);
        infer_unit(own, seen[player]);
    }
    if (seen[fuller].left_ms == TIME_UNKNOWN)
        return inference;

    /* One side may have no reading, or a low one, but both count in one unit. */
    struct control *other = &clock->sides[colour_other(fuller)].control;

    if (!control->unitless)
        infer_unit(other, seen[fuller]);
    if (timeline->first_number > 1 && seen[fuller].left_ms < control_base_ms(control) * 3 / 4) {
        inference.joins_midway = control->kind == CONTROL_PERIODS;
    } else if (timeline->two_fields && is_hours_and_minutes(control, seen[fuller])) {
        inference.scale = 60;
    } else {
        infer_first_move(clock, timeline, seen);
    }
    inference.ignore_readings = has_daily_tenths(control, timeline);
    return inference;
}
