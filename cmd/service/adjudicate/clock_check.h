/* Runs both clocks of a record under the control in force, and finds the flag fall. */
#ifndef CMD_SERVICE_ADJUDICATE_CLOCK_CHECK_H
#define CMD_SERVICE_ADJUDICATE_CLOCK_CHECK_H

#include "formats/record/times/timing.h"

/* All zeros goes by the record alone. */
struct clock_check_options {
    const char *control; /* over the record's own, or NULL */
    bool has_now;
    int64_t now_ms;   /* the moment as of which a game with no result is judged */
    bool is_refereed; /* the caller runs the clock, so a control in bare numbers is seconds */
};

/*
 * Fills *timing; timing_write_tags() writes it back. Warnings go to `sink`, which may be NULL, as
 * may `options`. False when out of memory.
 */
bool clock_check_run(struct timing *timing, const struct reading *reading,
                     const struct clock_check_options *options, const struct sink *sink);

#endif
