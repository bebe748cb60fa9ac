/* Who has said that they are there for the next round. */
#ifndef LIB_EVENT_CHECK_IN_H
#define LIB_EVENT_CHECK_IN_H

#include "lib/event/event.h"

/* Of the players who are to be paired in the round after the last that is paired. */
struct check_in_count {
    size_t present, absent;
};

struct check_in_count check_in_count(const struct event *event);

/* Whether some have checked in, and others are still awaited. */
static inline bool check_in_is_open(struct check_in_count count)
{
    return count.present && count.absent;
}

/* Whether the player is to be paired in `round`, and has not checked in for it. */
bool check_in_awaits(const struct event *event, const struct player *player, int round);

#endif
