/* From what was read to the output of `standings`. */
#ifndef CMD_STANDINGS_ANSWER_H
#define CMD_STANDINGS_ANSWER_H

#include "cmd/common/event_guard.h"
#include "cmd/standings/request.h"

/* Ranks what `intake` has read, and writes that in the run's format. A failure is reported. */
void request_answer(const struct standings_arguments *request, struct event_inputs *inputs,
                    const struct event_store *guard);

#endif
