/* A game's clocks in words, for tables and pictures. */
#ifndef FORMATS_RENDER_CLOCK_CLOCK_TEXT_H
#define FORMATS_RENDER_CLOCK_CLOCK_TEXT_H

#include "formats/record/times/timing.h"

/* Each adds one control, or "A vs B" if the sides differ: as written, and as it was understood. */
void clock_text_written_control(const struct timing *timing, const struct catalogue *catalogue,
                                struct buffer *out);
void clock_text_read_control(const struct timing *timing, const struct catalogue *catalogue,
                             struct buffer *out);

/* Adds "White, move 29" for a flag that has fallen. */
void clock_text_flag(const struct timing *timing, const struct reading *reading,
                     const struct catalogue *catalogue, struct buffer *out);

/* Adds "1:30:00", or "14d 10:00:00" from two days up. */
void clock_text_time(int64_t ms, const struct catalogue *catalogue, struct buffer *out);

#endif
