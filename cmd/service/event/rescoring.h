/* Tells when an event that has results gets other points, another game or other rules. */
#ifndef CMD_SERVICE_EVENT_RESCORING_H
#define CMD_SERVICE_EVENT_RESCORING_H

#include "cmd/service/event/event_edit.h"
#include "lib/ruleset/ruleset.h"

/* How the event was scored before a change. */
struct rescoring {
    struct point_system points;
    const struct game *game;
    struct ruleset rules;
    struct match_points match_points;
};

struct rescoring rescoring_start(const struct event *event);

/* Warns of what has changed since `before`, and notes it in the event's log. */
void rescoring_report(struct event_edit *edit, const struct rescoring *before);

#endif
