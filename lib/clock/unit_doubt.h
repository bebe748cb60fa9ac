/*
 * A control in bare numbers, such as 5+1, is seconds by the PGN standard, but people mean minutes
 * by it and correspondence sites days. With no clock reading to settle that, a flag fall in seconds
 * is tested against the rest of the times. docs/time-controls.md gives the tests.
 */
#ifndef LIB_CLOCK_UNIT_DOUBT_H
#define LIB_CLOCK_UNIT_DOUBT_H

#include "lib/clock/clock_replay.h"

/* Whether the times speak against the seconds in which `audit` and `replay` found a flag fall. */
bool unit_is_in_doubt(const struct clock_audit *audit, const struct clock_replay *replay);

/* The units that bare numbers may have instead, shortest first. */
enum longer_unit {
    UNIT_MINUTES,
    UNIT_HOURS,
    UNIT_DAYS,
    LONGER_UNIT_COUNT,
};

/* The time of the audit's longest move, be it the one that is due; 0 if none is timed. */
int64_t unit_longest_move_ms(const struct clock_audit *audit);

/* Reads the controls of *clock in that unit. False if no game with so long a move has it. */
bool unit_apply(enum longer_unit unit, int64_t longest_move_ms, struct clock *clock);

/* Warns that the controls may mean `meant`, which is in `unit`, and says how to state them. */
void unit_report_doubt(enum longer_unit unit, const struct clock *given, const struct clock *meant,
                       struct flag_fall flag, const struct sink *sink);

#endif
