/* The changes of event_changes.h in an event of teams. Private to this folder. */
#ifndef CMD_SERVICE_EVENT_TEAM_CHANGES_H
#define CMD_SERVICE_EVENT_TEAM_CHANGES_H

#include "cmd/service/event/event_changes.h"

/* Whether the change is about a team or a match, and not about one player or one game. */
bool team_changes_concern(const struct event *event, const struct event_change *change);

/* For such a change other than a line-up. `round` is the one that it names, or else the usual one.
 */
bool team_changes_apply(struct event_edit *edit, const struct event_change *change, int round);

/* Seats the line-ups for rounds from `first` to `last`. One that names none is for round `usual`.
 */
struct lineup_rounds {
    int usual, first, last;
};

bool team_changes_set_lineups(struct event_edit *edit, const struct event_change *change,
                              struct lineup_rounds rounds);

#endif
