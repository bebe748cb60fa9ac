/* Points that the arbiter takes or gives. They count for the standings and for later pairings. */
#ifndef CMD_SERVICE_ORGANIZER_PENALTY_H
#define CMD_SERVICE_ORGANIZER_PENALTY_H

#include "cmd/service/event/event_files.h"

struct penalty_request {
    struct slice who;    /* in a team event, a team, which gets the points that rank it */
    event_points points; /* below 0 to take them */
    int round;           /* 0 for the present one */
    struct slice reason; /* for the log; may be empty */
};

/* False after a fatal finding. */
bool penalty_give(struct event_files *files, const struct penalty_request *request);

#endif
