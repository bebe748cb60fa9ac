/* Makes a team event of a league's sheets alone. */
#ifndef LIB_EVENT_EDIT_LEAGUE_H
#define LIB_EVENT_EDIT_LEAGUE_H

#include "lib/event_edit/team_amend.h"

/*
 * Enters the teams, the players and the matches that the reports name, in an event that has none.
 * It becomes a round robin. A match without a round gets the first in which both its teams are
 * free. False after a fatal finding.
 */
bool league_fill(struct event *event, const struct match_reports *reports, const struct sink *sink);

#endif
