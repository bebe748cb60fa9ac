/* From what was read to the output of `standings`. */
#ifndef CMD_STANDINGS_ANSWER_H
#define CMD_STANDINGS_ANSWER_H

#include "cmd/common/event_guard.h"
#include "cmd/standings/request.h"

/* Ranks what `intake` has read, and writes that in the run's format. A failure is reported. */
void request_answer(const struct request *request, struct intake *intake,
                    const struct event_guard *guard);

#endif
