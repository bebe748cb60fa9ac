/* --info: the header of the event's report. */
#ifndef CMD_PAIRING_INFO_OPTION_H
#define CMD_PAIRING_INFO_OPTION_H

#include "lib/base/finding.h"
#include "lib/event/event.h"

/* Takes one KEY=VALUE. An empty value clears the key. */
bool header_set(struct event *event, struct slice setting, struct finding *why);

#endif
