/* The match points, game points and ranks that an event file states for its teams. */
#ifndef LIB_EVENT_EDIT_TEAM_SCORES_H
#define LIB_EVENT_EDIT_TEAM_SCORES_H

#include "lib/event/event.h"

/* Computes them anew from the results of the paired rounds, without tie-breaks. */
void team_scores_update(struct event *event);

#endif
