/* Durations and instants, as whole milliseconds. An instant counts from 1970 in UTC. */
#ifndef LIB_CLOCK_TIME_H
#define LIB_CLOCK_TIME_H

#include "lib/base/buffer.h"

#define SECOND_MS INT64_C(1000)
#define MINUTE_MS (60 * SECOND_MS)
#define HOUR_MS (60 * MINUTE_MS)
#define DAY_MS (24 * HOUR_MS)
#define MAX_DURATION_MS (3660 * DAY_MS)
#define TIME_UNKNOWN INT64_MIN

enum {
    TIME_DECIMALS = 3 /* of a second */
};

/* Removes a number such as "12" or "0.05" from the front of *text; *out is in thousandths. */
bool time_take_number(struct slice *text, int64_t *out);

/* That many thousandths of `unit_ms`. False past MAX_DURATION_MS. */
bool time_scale(int64_t thousandths, int64_t unit_ms, int64_t *out_ms);

/* Removes "90s", "1h30m" or "2.5d" from the front of *text. A bare number is not taken. */
bool duration_take(struct slice *text, int64_t *out_ms);

/* Reads all of "1h30m", "1:30:00" or "5400", with an optional sign. */
bool duration_parse(struct slice text, int64_t *out_ms);

/* Adds "1h30m", "0.05s" or "0s". */
void duration_write(int64_t ms, struct buffer *out);

/* What a clock shows. */
struct clock_display {
    int64_t ms;
    int64_t precision_ms; /* the worth of its last digit */
    int fields;           /* "1:30:00" has three */
};

/* Reads all of "1:30:00", "04:58.3" (minutes and seconds) or "102.34", with an optional minus. */
bool clock_display_parse(struct slice text, struct clock_display *out);

/* Adds "1:30:00", with the decimals that it needs. */
void clock_display_write(int64_t ms, struct buffer *out);

/*
 * Reads ISO 8601 ("2026-09-12T12:01:43.5+02:00") and its kin with dots in the date, or a space or a
 * comma before the time. With no zone it is UTC; with no time, the start of that day.
 */
bool instant_parse(struct slice text, int64_t *out_ms);

/* Whether such a text has a date and no more. */
bool instant_is_date(struct slice text);

/* Adds "2026-09-12T12:01:43.500Z". */
void instant_write(int64_t ms, struct buffer *out);

#endif
