/* The steps of event_setup_apply() that concern teams. Private to this folder. */
#ifndef CMD_SERVICE_EVENT_TEAM_SETUP_H
#define CMD_SERVICE_EVENT_TEAM_SETUP_H

#include "cmd/service/event/event_setup.h"

/* Whether it makes a list an event of teams. */
bool team_setup_is_wanted(const struct event_setup *setup);

/* Makes a list's teams, and sets the boards. It comes before all other steps. */
bool team_setup_start(struct event_edit *edit, const struct event_setup *setup);

/* Sets what matches are worth. It comes once the event has its system and its points. */
bool team_setup_scoring(struct event_edit *edit, const struct event_setup *setup);

void team_setup_number_teams(struct event_edit *edit, enum numbering numbering);

#endif
