/* What any pairing system reads from the rounds that an event already has. */
#ifndef LIB_PAIRING_PAST_ROUNDS_H
#define LIB_PAIRING_PAST_ROUNDS_H

#include "lib/event/event.h"

/* A player's round as pairing sees it: whoever met a stand-in had the bye. */
struct event_entry past_rounds_entry(const struct event *event, const struct player *player,
                                     int round);

/* Whether the player has been paired in any round up to that one. */
bool past_rounds_include(const struct event *event, const struct player *player, int last_round);

/* The initial colour, as the event gives it or as its first colours show it; else SEAT_NONE. */
enum seat past_rounds_initial_colour(const struct event *event);

/* Whether the entry takes its player into the next round of an elimination. */
bool past_rounds_advances(struct event_entry entry);

/* Whether the game of `number` in `round` has a result that sends neither player on, nor out. */
bool past_rounds_is_tied(const struct event *event, int round, int number);

#endif
