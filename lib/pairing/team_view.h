/*
 * A team event as an event in which each team is a player, and each match one game. Pairing
 * systems, checks, explanations and brackets work on that, so they serve players and teams alike.
 */
#ifndef LIB_PAIRING_TEAM_VIEW_H
#define LIB_PAIRING_TEAM_VIEW_H

#include "lib/pairing/team_results.h"

/* It borrows the team event's texts, and does not follow its changes. */
struct team_view {
    struct event *teams; /* its points are match points; `team_results` has the rest */
    struct team_results *results;
};

/* False when out of memory. The view is to be freed in either case. */
bool team_view_make(struct team_view *view, const struct event *event);
void team_view_free(struct team_view *view);

/*
 * What the event's system pairs: the teams of a new *view, or `event` if that has none. NULL when
 * out of memory. The view is to be freed in any case.
 */
const struct event *team_view_competitors(struct team_view *view, const struct event *event);

/* Of the teams in a team event or its view, and else of the players. */
static inline size_t event_competitor_count(const struct event *event)
{
    return event_is_for_teams(event) ? event->team_count : event->player_count;
}

#endif
