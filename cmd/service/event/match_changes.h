/* Changes to boards that have several games, and play-offs. */
#ifndef CMD_SERVICE_EVENT_MATCH_CHANGES_H
#define CMD_SERVICE_EVENT_MATCH_CHANGES_H

#include "cmd/service/event/event_changes.h"

/* Whether any board of the event may have several games. */
bool match_changes_are_usual(const struct event *event);

/* Whether a change is one for match_changes_apply(). `round` is the one that it goes to. */
bool match_changes_concern(const struct event *event, const struct event_change *change, int round);
bool match_changes_apply(struct event_edit *edit, const struct event_change *change, int round);

/* After all changes: adds the stages that are due, and refuses a score whose points are not known.
 */
bool match_changes_finish(struct event_edit *edit);

/* Says which stage each board of the round is waiting for, and whom a play-off has put first. */
void match_changes_report_stages(struct event_edit *edit, int round);

#endif
