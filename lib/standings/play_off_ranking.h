/* Lets an event's play-offs decide the places of their players. No points or tie-breaks change. */
#ifndef LIB_STANDINGS_PLAY_OFF_RANKING_H
#define LIB_STANDINGS_PLAY_OFF_RANKING_H

#include "lib/standings/ranking.h"

/* Whether the play-off is one for places, and the event's crosstable has its players level. */
bool play_off_ranking_applies(const struct crosstable *crosstable, const struct event *event,
                              const struct play_off *play_off);

/*
 * The players of each play-off exchange the places that they hold, and everybody else stays. Those
 * whom it leaves level keep their order. `ranking` is of the event's players. False without memory.
 */
bool play_off_ranking_apply(struct ranking *ranking, const struct event *event,
                            const struct sink *sink);

#endif
