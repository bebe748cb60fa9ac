/* The converting jobs: an event as records, and any input as a report file. */
#ifndef CMD_SERVICE_EVENT_EVENT_CONVERT_H
#define CMD_SERVICE_EVENT_EVENT_CONVERT_H

#include "cmd/service/event/event_output.h"

/*
 * If `source` is a report file, makes it give a record for each of its boards instead; any other
 * source is left as it is. False if there is then nothing to read, and findings say why.
 */
bool event_convert_to_records(struct event_job *job, struct source *source);

/*
 * Writes an event, a list of players or the games of one event as a clean report file. False if
 * there is no output; findings have then said why.
 */
bool event_convert_to_report(struct event_job *job, const char *const *paths, size_t count,
                             struct event_output *output);

#endif
