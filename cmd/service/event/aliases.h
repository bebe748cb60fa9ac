/* --alias and --aliases. */
#ifndef CMD_SERVICE_EVENT_ALIASES_H
#define CMD_SERVICE_EVENT_ALIASES_H

#include "cmd/service/event/event_inputs.h"

/* Gives the aliases of the options to the intake's roster. False after a reported failure. */
bool aliases_read(struct event_inputs *in);

#endif
