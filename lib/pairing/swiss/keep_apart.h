/*
 * Keeps players apart who have the same value in a column, such as club-mates. The event's rules
 * become forbidden groups for one round at a time, so that whoever pairs that round anew, by any
 * program, sees what was forbidden then.
 */
#ifndef LIB_PAIRING_SWISS_KEEP_APART_H
#define LIB_PAIRING_SWISS_KEEP_APART_H

#include "lib/pairing/system.h"

/*
 * Adds the groups for the round, in place of any that it has. If that leaves no pairing, as few
 * pairs as possible are exempted. Players on a `fixed` board may always meet. Does nothing unless
 * players are paired by a Swiss system. False when out of memory.
 */
bool keep_apart_forbid(struct event *event, int round, const struct board *fixed,
                       size_t fixed_count);

/* Warns of each board whose players a rule would keep apart. */
void keep_apart_report(const struct round_pairing *pairing);

#endif
