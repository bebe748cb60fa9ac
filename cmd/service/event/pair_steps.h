/* The steps of the pairing job for one event or section that is set up. */
#ifndef CMD_SERVICE_EVENT_PAIR_STEPS_H
#define CMD_SERVICE_EVENT_PAIR_STEPS_H

#include "cmd/service/event/event_pair.h"

MESSAGE(MSG_PAIR_NO_ROUND, "no round of {file} is paired");

/* Set the first group. A step that returns false has reported why. */
struct pair_steps {
    struct event_edit *edit;
    const struct pair_request *request;
    bool keeps_event; /* the changed event is the output */

    int paired_before; /* the changes, which may bring a round of their own */
};

/* Makes the request's changes, and then its settings of a Swiss. */
bool pair_steps_change(struct pair_steps *steps);

/* Then sets its boards, and pairs the next round or those that it wants to see. */
bool pair_steps_pair(struct pair_steps *steps);

/* Whether the second step would ask the system for the next round. */
bool pair_steps_want_next_round(const struct pair_steps *steps);

/* Whether it would change boards of the last round. */
bool pair_steps_amend_round(const struct pair_steps *steps);

bool pair_request_only_shows(const struct pair_request *request);

#endif
