/*
 * The games of a round robin may be played in any order. So its whole table is in the event while
 * results are taken. Neither function changes an event of another system.
 */
#ifndef LIB_EVENT_EDIT_SCHEDULE_H
#define LIB_EVENT_EDIT_SCHEDULE_H

#include "lib/event/event.h"

/* Enters all rounds that are still to come. Returns how many were published before. */
int schedule_extend(struct event *event);

/*
 * Takes out the rounds at the end that have got no result, date, venue or line-up. Of the others
 * after `published`, those that are mostly played count as published, and the rest as holding games
 * played early.
 */
void schedule_trim(struct event *event, int published);

#endif
