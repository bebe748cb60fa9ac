/* What the pairing job writes: the event, its rounds, or why a player was paired so. */
#ifndef CMD_SERVICE_EVENT_PAIR_OUTPUT_H
#define CMD_SERVICE_EVENT_PAIR_OUTPUT_H

#include "cmd/service/event/event_pair.h"

/* Both add to the output's bytes, and are false after a fatal finding. */
bool pair_output_write(struct event_edit *edit, const struct pair_request *request,
                       struct event_output *output);

/* The rounds of one section or more, in any format but that of a report file. */
bool pair_output_write_sections(struct event_edit *const *edits, size_t count,
                                const struct pair_request *request, struct event_output *output);

/* Says, if the request asks for that, how to keep what is only shown. `path` is NULL for a list. */
void pair_output_note_unsaved(struct event_job *job, const struct pair_request *request,
                              const char *path);

#endif
