/* Whether reported games are an event's own, by their kind, their dates and their Event tags. */
#ifndef LIB_EVENT_REPORTED_EVENT_FIT_H
#define LIB_EVENT_REPORTED_EVENT_FIT_H

#include "lib/event/reported/reported_games.h"

/*
 * Drops the games of another event, year or kind than `kind`, each with a warning. People spell an
 * event's name in many ways, so another name needs a date or the other games to bear it out.
 * Without them the game stays, with `names_other_event` set and a warning.
 */
void event_fit_drop_others(const struct event *event, const struct game *kind,
                           struct reported_games *reported, const struct sink *sink);

#endif
