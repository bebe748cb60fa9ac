/* Drawing lots. Every draw follows from the event's seed alone, so anybody can repeat it. */
#ifndef LIB_PAIRING_LOTS_H
#define LIB_PAIRING_LOTS_H

#include "lib/event/event.h"

/* A seed that follows from the event's name, its first day and its players, in any order. */
uint64_t lots_seed_from_entries(const struct event *event);

/* Whether the event's rule set draws the sides; see `sides_by_lot`. */
bool lots_decide_sides(const struct event *event);

/* The colour drawn for a player in a round. Round 0 and number 0 draw the initial colour. */
enum seat lots_seat(const struct event *event, int round, int number);

/* Shuffles the players of an event that has no match and no bye yet, and numbers them anew. */
void lots_draw_numbers(struct event *event);

#endif
