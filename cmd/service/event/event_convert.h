/* Events as the input of `convert`. */
#ifndef CMD_SERVICE_EVENT_EVENT_CONVERT_H
#define CMD_SERVICE_EVENT_EVENT_CONVERT_H

#include "cmd/cli/run.h"
#include "cmd/service/event/event_output.h"
#include "formats/io/source.h"

/*
 * If `source` is a report file, makes it give a record for each of its boards instead. False if
 * that fails, which is reported.
 */
bool events_to_records(struct run *run, struct source *source);

/* Writes an event, a list of players or the games of one event as a clean report file. */
void events_rewrite(struct run *run, struct event_store *guard);

#endif
