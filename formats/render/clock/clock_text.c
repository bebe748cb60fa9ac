#include "formats/render/clock/clock_text.h"

MESSAGE(MSG_CLOCK_FLAG_OF_SIDE, "{side}, move {number}");
MESSAGE(MSG_CLOCK_FLAG_OF_BOTH, "both, move {number}");
PLURAL_MESSAGE(MSG_CLOCK_DAYS, "{count}d", "{count}d");
MESSAGE(MSG_CLOCK_BETWEEN_CONTROLS, " vs ");

void clock_text_written_control(const struct timing *timing, const struct catalogue *catalogue,
                                struct buffer *out)
{
    const struct slice *controls = timing->controls;

    if (slice_equal(controls[WHITE], controls[BLACK])) {
        buffer_add(out, controls[WHITE]);
        return;
    }
    buffer_add(out, controls[WHITE].len ? controls[WHITE] : SLICE("?"));
    message_write(out, catalogue, MSG_CLOCK_BETWEEN_CONTROLS);
    buffer_add(out, controls[BLACK].len ? controls[BLACK] : SLICE("?"));
}

void clock_text_read_control(const struct timing *timing, const struct catalogue *catalogue,
                             struct buffer *out)
{
    const struct clock_side *sides = timing->audit.clock.sides;
    size_t start = out->len;

    if (sides[WHITE].control.kind == CONTROL_UNKNOWN &&
        sides[BLACK].control.kind == CONTROL_UNKNOWN)
        return;
    control_write(&sides[WHITE].control, out);

    size_t len = out->len - start;

    message_write(out, catalogue, MSG_CLOCK_BETWEEN_CONTROLS);

    size_t black_start = out->len - start;

    control_write(&sides[BLACK].control, out);

    struct slice both = slice_drop(buffer_slice(out), start);

    if (slice_equal(slice_take(both, len), slice_drop(both, black_start)))
        out->len = start + len;
}

void clock_text_flag(const struct timing *timing, const struct reading *reading,
                     const struct catalogue *catalogue, struct buffer *out)
{
    struct line_cursor cursor;

    line_seek(&cursor, &reading->line, timing->flag.ply - 1);

    uint32_t number = position_turn(&cursor.position).number;
    if (timing->flag.both)
        message_write(out, catalogue, MSG_CLOCK_FLAG_OF_BOTH, number);
    else
        message_write(out, catalogue, MSG_CLOCK_FLAG_OF_SIDE, colour_word(timing->flag.player),
                      number);
}

void clock_text_time(int64_t ms, const struct catalogue *catalogue, struct buffer *out)
{
    if (ms >= 2 * DAY_MS) {
        message_write(out, catalogue, MSG_CLOCK_DAYS, ms / DAY_MS);
        ms %= DAY_MS;
        buffer_add_string(out, ms < 10 * HOUR_MS ? " 0" : " ");
    }
    clock_display_write(ms, out);
}
