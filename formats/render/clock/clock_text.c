#include "formats/render/clock/clock_text.h"

static const char versus[] = " vs ";

void clock_text_written_control(const struct timing *timing, struct buffer *out)
{
    const struct slice *controls = timing->controls;

    if (slice_equal(controls[WHITE], controls[BLACK])) {
        buffer_add(out, controls[WHITE]);
        return;
    }
    buffer_add(out, controls[WHITE].len ? controls[WHITE] : SLICE("?"));
    buffer_add_string(out, versus);
    buffer_add(out, controls[BLACK].len ? controls[BLACK] : SLICE("?"));
}

void clock_text_read_control(const struct timing *timing, struct buffer *out)
{
    const struct clock_side *sides = timing->audit.clock.sides;
    size_t start = out->len;

    if (sides[WHITE].control.kind == CONTROL_UNKNOWN &&
        sides[BLACK].control.kind == CONTROL_UNKNOWN)
        return;
    control_write(&sides[WHITE].control, out);

    size_t len = out->len - start;

    buffer_add_string(out, versus);
    control_write(&sides[BLACK].control, out);

    struct slice both = slice_drop(buffer_slice(out), start);

    if (slice_equal(slice_take(both, len), slice_drop(both, len + strlen(versus))))
        out->len = start + len;
}

void clock_text_flag(const struct timing *timing, const struct reading *reading, struct buffer *out)
{
    struct line_cursor cursor;

    line_seek(&cursor, &reading->line, timing->flag.ply - 1);
    buffer_printf(out, "%s, move %u",
                  timing->flag.both ? "both" : colour_title(timing->flag.player),
                  (unsigned)position_turn(&cursor.position).number);
}

void clock_text_time(int64_t ms, struct buffer *out)
{
    if (ms >= 2 * DAY_MS) {
        buffer_add_int(out, ms / DAY_MS);
        ms %= DAY_MS;
        buffer_add_string(out, ms < 10 * HOUR_MS ? "d 0" : "d ");
    }
    clock_display_write(ms, out);
}
