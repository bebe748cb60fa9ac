/* An event's schedule: the day and the time at which each round begins. */
#ifndef LIB_EVENT_ROUND_START_H
#define LIB_EVENT_ROUND_START_H

#include "lib/event/event.h"

/* Any round may be asked for. */
struct round_start event_round_start(const struct event *event, int round);

/* Lack of memory sets `failed`. */
void event_set_round_start(struct event *event, int round, struct round_start start);

/* Reads a day, a time such as 14:30, or both in that order. A time alone takes the day of *start.
 */
bool round_start_parse(struct slice text, struct round_start *start);

struct round_start_text {
    char text[48];
};

/* "2026-03-07 14:30"; empty if the day is not known. */
struct round_start_text round_start_text(struct round_start start);

#endif
