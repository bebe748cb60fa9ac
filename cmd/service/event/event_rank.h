/* From what was read to the output of `standings`. */
#ifndef CMD_SERVICE_EVENT_EVENT_RANK_H
#define CMD_SERVICE_EVENT_EVENT_RANK_H

#include "cmd/service/event/event_output.h"
#include "cmd/standings/options.h"

/* Ranks what `intake` has read, and writes that in the run's format. A failure is reported. */
void request_answer(const struct standings_arguments *request, struct event_inputs *inputs,
                    const struct event_store *guard);

#endif
