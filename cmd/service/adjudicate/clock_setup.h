/*
 * Sets up the clock that a game is played with. The control in force is the caller's, else that of
 * the player's own tag, else that of the TimeControl tag, else the rule set's.
 */
#ifndef CMD_SERVICE_ADJUDICATE_CLOCK_SETUP_H
#define CMD_SERVICE_ADJUDICATE_CLOCK_SETUP_H

#include "formats/record/times/time_tags.h"
#include "formats/record/times/timing.h"

/*
 * Fills timing->controls, and the controls and rules of *clock. `control` is the caller's, or NULL.
 * False when out of memory.
 */
bool clock_setup_for_record(struct timing *timing, const struct time_tags *tags,
                            const struct ruleset *rules, const char *control, struct clock *clock);

/* Warns of each of those controls that was not understood. The times must have been read. */
void clock_setup_report(const struct timing *timing, const struct sink *sink);

/* A started clock with `control` for both sides. False unless that control runs a clock. */
bool clock_setup_from_text(struct slice control, struct clock *clock, struct finding *why);

#endif
