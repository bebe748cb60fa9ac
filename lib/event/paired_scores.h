/*
 * The scores by which rounds were paired. They follow from the results, until a result is corrected
 * or an adjourned game ends; the later rounds then keep the scores that they had.
 */
#ifndef LIB_EVENT_PAIRED_SCORES_H
#define LIB_EVENT_PAIRED_SCORES_H

#include "lib/event/event.h"

/* The player's score when `round` was paired, without virtual points. */
event_points paired_scores_get(const struct event *event, const struct player *player, int round);

/* These two set `failed` when out of memory. A score that the round has kept already stands. */
void paired_scores_add(struct event *event, int round, struct paired_score score);
/* To be called before the player's points in `changed_round` change. */
void paired_scores_keep(struct event *event, int number, int changed_round);

/* For an event that is scored anew. */
void paired_scores_forget(struct event *event);

#endif
