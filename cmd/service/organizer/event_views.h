/* What an organizer asks of an event. Each fills the bytes of `output`; false after a fatal
 * finding. */
#ifndef CMD_SERVICE_ORGANIZER_EVENT_VIEWS_H
#define CMD_SERVICE_ORGANIZER_EVENT_VIEWS_H

#include "cmd/service/event/event_files.h"
#include "cmd/service/event/event_output.h"

bool event_views_players(struct event_files *files, struct event_output *output);

#endif
