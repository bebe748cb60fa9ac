/* Sets which players an event keeps apart: see lib/pairing/swiss/keep_apart.h. */
#ifndef CMD_SERVICE_EVENT_APART_SETUP_H
#define CMD_SERVICE_EVENT_APART_SETUP_H

#include "cmd/service/event/event_edit.h"

/* It takes the place of a rule for the same column. */
struct apart_setting {
    struct slice column; /* empty to end all rules */
    int last_round;      /* EVENT_MAX_ROUNDS for all */
    const struct message *unreadable;
};

bool apart_setup_apply(struct event_edit *edit, const struct apart_setting *setting);

#endif
