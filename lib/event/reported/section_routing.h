/* Finds which section of an event each reported game belongs to. */
#ifndef LIB_EVENT_REPORTED_SECTION_ROUTING_H
#define LIB_EVENT_REPORTED_SECTION_ROUTING_H

#include "lib/event/reported/reported_games.h"

/*
 * Puts the games, which were all kept, in the order of their sections, and fills in how many each
 * of those has. A game goes to the section that it names, else to the one that has its players and
 * their pairing. If several fit as well, it goes to `preferred`, which may be NOBODY. Otherwise it
 * is an error, is dropped, and comes last. False when out of memory.
 */
bool section_routing_sort(struct reported_games *reported, struct event *const *sections,
                          size_t section_count, int preferred, size_t *game_counts,
                          const struct sink *sink);

#endif
