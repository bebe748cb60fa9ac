/* --round only chooses what is shown. This keeps it from passing for the round of a change. */
#ifndef CMD_SERVICE_EVENT_SHOWN_ROUND_H
#define CMD_SERVICE_EVENT_SHOWN_ROUND_H

#include "cmd/service/event/event_pair.h"

/*
 * False, after a usage error, if a change names no round and would go to another than the one that
 * is shown. `keeps_event` says that the changed event is the output.
 */
bool shown_round_allows_changes(struct event_edit *edit, const struct pair_request *request,
                                bool keeps_event);

#endif
