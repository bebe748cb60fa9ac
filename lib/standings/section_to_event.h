/* Makes an event of a section of reported games, so that a report file can be written of it. */
#ifndef LIB_STANDINGS_SECTION_TO_EVENT_H
#define LIB_STANDINGS_SECTION_TO_EVENT_H

#include "lib/standings/ranking.h"
#include "lib/standings/section.h"

/*
 * The ranking is of its players or its teams. Players are numbered by rating, title and name. A
 * game with no round, or in a round that one of its players has filled, goes to the first round
 * that both have free, with a warning. NULL after a fatal finding; else the caller frees the event.
 */
struct event *section_to_event(const struct section *section, const struct ranking *ranking,
                               const struct sink *sink);

/* Gives the event that was ranked its players' places, and the order that they go by. */
bool event_record_ranking(struct event *event, const struct ranking *ranking);

#endif
