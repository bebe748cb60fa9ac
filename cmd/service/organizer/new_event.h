/* Makes an event, or a folder of sections, from an entry sheet. No round is paired. */
#ifndef CMD_SERVICE_ORGANIZER_NEW_EVENT_H
#define CMD_SERVICE_ORGANIZER_NEW_EVENT_H

#include "cmd/service/event/event_files.h"
#include "cmd/service/event/event_setup.h"
#include "cmd/service/event/swiss_setup.h"

struct new_event_request {
    const char *list_path;
    const char *section_column; /* NULL for an event in one file */
    const struct event_setup *setup;
    const struct swiss_setup *swiss;
};

/*
 * `files` is not open yet. Only with its `force` does this replace an event, and never a folder of
 * sections. False after a fatal finding.
 */
bool new_event_make(struct event_files *files, const struct new_event_request *request);

#endif
