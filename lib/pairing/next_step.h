/* What an event is waiting for. */
#ifndef LIB_PAIRING_NEXT_STEP_H
#define LIB_PAIRING_NEXT_STEP_H

#include "lib/event/event.h"

/* In the order in which they must be seen to. */
enum next_step {
    NEXT_ADD_PLAYERS,
    NEXT_SET_ROUNDS,
    NEXT_ENTER_RESULTS,
    NEXT_ADVANCE, /* a match of a knockout is drawn */
    NEXT_CLOSE_CHECK_IN,
    NEXT_PAIR,
    NEXT_RANK,
};

enum next_step next_step_of(const struct event *event);

/* Whether the player has a game in that round that has no result, or a stage of a play-off. */
bool next_step_awaits_result(const struct event *event, int round, int player);

/* Of all rounds that are paired. A match of two players counts once. */
size_t next_step_count_missing(const struct event *event);

#endif
