/* What an organizer asks of an event. Each fills the bytes of `output`; false after a fatal
 * finding. */
#ifndef CMD_SERVICE_ORGANIZER_EVENT_VIEWS_H
#define CMD_SERVICE_ORGANIZER_EVENT_VIEWS_H

#include "cmd/service/event/event_files.h"
#include "cmd/service/event/event_output.h"
#include "formats/render/table/document.h"

/* One for that output, not yet begun. */
struct document event_views_document(const struct event_files *files, struct event_output *output);

bool event_views_players(struct event_files *files, struct event_output *output);

/* What is done, what is missing, and the command that comes next. */
bool event_views_status(struct event_files *files, struct event_output *output);

/* The log, with the time and the user where the journal still tells them. */
bool event_views_log(struct event_files *files, struct event_output *output);

#endif
