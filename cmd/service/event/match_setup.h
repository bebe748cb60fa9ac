/* Sets up an event's matches of several games, and the stages that decide those which are level. */
#ifndef CMD_SERVICE_EVENT_MATCH_SETUP_H
#define CMD_SERVICE_EVENT_MATCH_SETUP_H

#include "cmd/service/event/event_setup.h"

/* The match points of teams are left to team_setup_scoring(). */
bool match_setup_apply(struct event_edit *edit, const struct match_setup *setup,
                       struct finding *why);

#endif
