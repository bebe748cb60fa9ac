/* The checklist on a round in which the arbiter has set boards. */
#ifndef LIB_CHECKLIST_MANUAL_PAIRING_H
#define LIB_CHECKLIST_MANUAL_PAIRING_H

#include "lib/checklist/fide_mode.h"

/*
 * Compares the round, once all its boards are made, with the one that the system gives. Names the
 * boards that differ, and warns of their colours. Out of memory, it sets the event's `failed`.
 */
void checklist_review_manual_round(struct event *event, int round, const struct sink *sink);

#endif
