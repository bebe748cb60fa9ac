#include "lib/clock/control.h"

#include "lib/base/array.h"

MESSAGE(MSG_SPEED_BLITZ, "blitz");
MESSAGE(MSG_SPEED_RAPID, "rapid");
MESSAGE(MSG_SPEED_STANDARD, "standard");
MESSAGE(MSG_SPEED_REGULAR, "regular");
MESSAGE(MSG_SPEED_DUAL, "dual");
MESSAGE(MSG_SPEED_QUICK, "quick");
MESSAGE(MSG_SPEED_UNRATED, "unrated");
MESSAGE(MSG_SPEED_ULTRABULLET, "ultrabullet");
MESSAGE(MSG_SPEED_BULLET, "bullet");
MESSAGE(MSG_SPEED_CLASSICAL, "classical");
MESSAGE(MSG_SPEED_CORRESPONDENCE, "correspondence");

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
static enum speed_class fide_class(const struct control *control)
{
    int64_t total_ms = time_for_moves_ms(control, 60);

    if (total_ms <= 10 * MINUTE_MS)
        return SPEED_BLITZ;
    return total_ms < HOUR_MS ? SPEED_RAPID : SPEED_STANDARD;
}

/* The minutes of all periods, and a minute for each second of delay or increment. */
static enum speed_class uscf_class(const struct control *control)
{
    int64_t total_ms = 60 * control->periods[0].bonus_ms;

    for (int i = 0; i < control->period_count; i++)
        total_ms += control->periods[i].time_ms;
    if (control->kind == CONTROL_PER_MOVE)
        total_ms = time_for_moves_ms(control, 60);
    if (total_ms > 65 * MINUTE_MS)
        return SPEED_REGULAR;
    if (total_ms >= 30 * MINUTE_MS)
        return SPEED_DUAL;
    if (total_ms > 10 * MINUTE_MS)
        return control_base_ms(control) >= 5 * MINUTE_MS ? SPEED_QUICK : SPEED_UNRATED;
    return total_ms >= 5 * MINUTE_MS ? SPEED_BLITZ : SPEED_UNRATED;
}

static enum speed_class lichess_class(const struct control *control)
{
    static const struct {
        int64_t under_s;
        enum speed_class speed;
    } classes[] = {
        {30, SPEED_ULTRABULLET}, {180, SPEED_BULLET},      {480, SPEED_BLITZ},
        {1500, SPEED_RAPID},     {21600, SPEED_CLASSICAL},
    };
    int64_t total_ms = time_for_moves_ms(control, 40);

    for (size_t i = 0; i < ARRAY_LEN(classes); i++) {
        if (total_ms < classes[i].under_s * SECOND_MS)
            return classes[i].speed;
    }
    return SPEED_CORRESPONDENCE;
}

enum speed_class control_class(const struct control *control, enum class_scale scale)
{
    if (!control_runs(control))
        return SPEED_NONE;
    if (control_is_correspondence(control))
        return SPEED_CORRESPONDENCE;
    if (scale == CLASSES_USCF)
        return uscf_class(control);
    return scale == CLASSES_LICHESS ? lichess_class(control) : fide_class(control);
}

const struct message_code *speed_class_word(enum speed_class speed)
{
    static const struct message_code *const words[] = {
        [SPEED_BLITZ] = MSG_SPEED_BLITZ,
        [SPEED_RAPID] = MSG_SPEED_RAPID,
        [SPEED_STANDARD] = MSG_SPEED_STANDARD,
        [SPEED_REGULAR] = MSG_SPEED_REGULAR,
        [SPEED_DUAL] = MSG_SPEED_DUAL,
        [SPEED_QUICK] = MSG_SPEED_QUICK,
        [SPEED_UNRATED] = MSG_SPEED_UNRATED,
        [SPEED_ULTRABULLET] = MSG_SPEED_ULTRABULLET,
        [SPEED_BULLET] = MSG_SPEED_BULLET,
        [SPEED_CLASSICAL] = MSG_SPEED_CLASSICAL,
        [SPEED_CORRESPONDENCE] = MSG_SPEED_CORRESPONDENCE,
    };

    return words[speed];
}
