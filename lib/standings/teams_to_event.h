/* The team records of an event that is made from reported games. */
#ifndef LIB_STANDINGS_TEAMS_TO_EVENT_H
#define LIB_STANDINGS_TEAMS_TO_EVENT_H

#include "lib/standings/section.h"

/*
 * Adds the teams of `teams`, in its order, and each match's line-ups. `numbers` gives the starting
 * number of each of the roster's people. False, with the cause in *why, when out of memory or when
 * a match is in a later round than an event can have.
 */
bool section_add_teams_to_event(struct event *event, const struct section *section,
                                const struct crosstable *teams, const int *numbers,
                                struct finding *why);

#endif
