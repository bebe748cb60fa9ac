#include "lib/clock/control.h"

#include "lib/base/array.h"

bool control_rescale(struct control *control, int64_t unit_ms)
{
    struct control scaled = *control;

    for (int i = 0; i < scaled.period_count; i++) {
        struct period *period = &scaled.periods[i];

        if (!time_scale(period->time_ms, unit_ms, &period->time_ms))
            return false;
        if (unit_ms == DAY_MS && period->bonus_ms < DAY_MS &&
            !time_scale(period->bonus_ms, unit_ms, &period->bonus_ms))
            return false;
    }
    scaled.unitless = false;
    *control = scaled;
    return true;
}

static void write_periods(const struct control *control, struct buffer *out)
{
    for (int i = 0; i < control->period_count; i++) {
        const struct period *period = &control->periods[i];

        if (i > 0)
            buffer_add_char(out, ':');
        if (period->moves)
            buffer_printf(out, "%d/", period->moves);
        duration_write(period->time_ms, out);
        if (period->bonus_ms) {
            buffer_add_char(out, '+');
            duration_write(period->bonus_ms, out);
        }
    }
}

static void write_options(const struct control *control, struct buffer *out)
{
    if (control->bonus != BONUS_INCREMENT)
        buffer_add_string(out, control->bonus == BONUS_DELAY ? ",delay" : ",bronstein");
    if (control->bonus_from_move)
        buffer_printf(out, ",from=%d", control->bonus_from_move);
    if (control->capped)
        buffer_add_string(out, ",cap");
    if (control->triple_block) {
        buffer_add_string(out, ",bank=");
        duration_write(control->bank_ms, out);
    } else if (control->whole_days) {
        buffer_add_string(out, ",iccf");
    }
    if (control->guaranteed_ms) {
        buffer_add_string(out, ",guarantee=");
        duration_write(control->guaranteed_ms, out);
    }
}

void control_write(const struct control *control, struct buffer *out)
{
    switch (control->kind) {
    case CONTROL_UNKNOWN:
        buffer_add_char(out, '?');
        break;
    case CONTROL_NONE:
        buffer_add_char(out, '-');
        break;
    case CONTROL_PERIODS:
        write_periods(control, out);
        write_options(control, out);
        break;
    case CONTROL_PER_MOVE:
        duration_write(control_base_ms(control), out);
        buffer_add_string(out, "/move");
        break;
    case CONTROL_HOURGLASS:
        buffer_add_char(out, '*');
        duration_write(2 * control_base_ms(control), out);
        break;
    }
}

const struct period *control_period(const struct control *control, int64_t move, bool *opens)
{
    const struct period *period = control->periods;
    const struct period *last = period + MAX(control->period_count, 1) - 1;

    for (; period < last && move > period->moves; period++)
        move -= period->moves;
    *opens = period->moves ? (move - 1) % period->moves == 0 : move == 1;
    return period;
}

/* All the time that a player gets for that many moves. */
static int64_t time_for_moves_ms(const struct control *control, int moves)
{
    int64_t total_ms = 0;

    if (control->kind == CONTROL_PER_MOVE)
        return moves * control_base_ms(control);
    for (int move = 1; move <= moves; move++) {
        bool opens;
        const struct period *period = control_period(control, move, &opens);

        total_ms += (opens ? period->time_ms : 0) + control_bonus_ms(control, move);
    }
    return total_ms;
}

/* Laws of Chess, A.1 and B.1. */
static const char *fide_class(const struct control *control)
{
    int64_t total_ms = time_for_moves_ms(control, 60);

    if (total_ms <= 10 * MINUTE_MS)
        return "blitz";
    return total_ms < HOUR_MS ? "rapid" : "standard";
}

/* The minutes of all periods, and a minute for each second of delay or increment. */
static const char *uscf_class(const struct control *control)
{
    int64_t total_ms = 60 * control->periods[0].bonus_ms;

    for (int i = 0; i < control->period_count; i++)
        total_ms += control->periods[i].time_ms;
    if (control->kind == CONTROL_PER_MOVE)
        total_ms = time_for_moves_ms(control, 60);
    if (total_ms > 65 * MINUTE_MS)
        return "regular";
    if (total_ms >= 30 * MINUTE_MS)
        return "dual";
    if (total_ms > 10 * MINUTE_MS)
        return control_base_ms(control) >= 5 * MINUTE_MS ? "quick" : "unrated";
    return total_ms >= 5 * MINUTE_MS ? "blitz" : "unrated";
}

static const char *lichess_class(const struct control *control)
{
    static const struct {
        int64_t under_s;
        const char *name;
    } classes[] = {
        {30, "ultrabullet"}, {180, "bullet"}, {480, "blitz"}, {1500, "rapid"}, {21600, "classical"},
    };
    int64_t total_ms = time_for_moves_ms(control, 40);

    for (size_t i = 0; i < ARRAY_LEN(classes); i++) {
        if (total_ms < classes[i].under_s * SECOND_MS)
            return classes[i].name;
    }
    return "correspondence";
}

const char *control_class(const struct control *control, enum class_scale scale)
{
    if (!control_runs(control))
        return "";
    if (control_is_correspondence(control))
        return "correspondence";
    if (scale == CLASSES_USCF)
        return uscf_class(control);
    return scale == CLASSES_LICHESS ? lichess_class(control) : fide_class(control);
}
