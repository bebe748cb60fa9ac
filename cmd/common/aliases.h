/* --alias and --aliases. */
#ifndef CMD_COMMON_ALIASES_H
#define CMD_COMMON_ALIASES_H

#include "cmd/common/intake.h"

/* Gives the aliases of the options to the intake's roster. False after a reported failure. */
bool aliases_read(struct event_inputs *in);

#endif
