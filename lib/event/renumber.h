/* Giving players or teams new numbers, everywhere that an event refers to them. */
#ifndef LIB_EVENT_RENUMBER_H
#define LIB_EVENT_RENUMBER_H

#include "lib/event/event.h"

struct renumbering {
    enum competitor_type type;
    /* Is asked for any number above 0, also one that nobody has. It must keep their order,
     * unless they are players' and the event has no virtual points. */
    int (*new_number)(int number, const void *context);
    const void *context;
};

/*
 * Changes the competitors' own numbers and every reference to them, those in the event's source
 * too. A range of numbers with virtual points grows over a gap that opens just before it. False
 * when out of memory.
 */
bool event_renumber(struct event *event, const struct renumbering *renumbering);

/*
 * Takes out a player who has no match, with every reference to them. Those below move up by one.
 * False when out of memory.
 */
bool event_remove_player(struct event *event, int number);

/* Changes one reference. 0 is nobody, and stays. */
void renumbering_apply(const struct renumbering *renumbering, int *number);

#endif
