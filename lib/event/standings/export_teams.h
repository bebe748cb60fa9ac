/* The team records of an event that is made from reported games. */
#ifndef LIB_EVENT_STANDINGS_EXPORT_TEAMS_H
#define LIB_EVENT_STANDINGS_EXPORT_TEAMS_H

#include "lib/event/standings/contest.h"

/*
 * Adds the teams of `teams`, in its order, and each match's line-ups. `numbers` gives the starting
 * number of each of the roster's people. False when out of memory.
 */
bool section_add_teams_to_event(struct event *event, const struct section *section,
                                const struct crosstable *teams, const int *numbers);

#endif
