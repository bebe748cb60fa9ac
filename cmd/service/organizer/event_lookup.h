/* Brings the players of an event up to date from rating lists. */
#ifndef CMD_SERVICE_ORGANIZER_EVENT_LOOKUP_H
#define CMD_SERVICE_ORGANIZER_EVENT_LOOKUP_H

#include "cmd/service/organizer/rating_lists.h"

/*
 * Opens `files`, which is locked only once the lists have been read, and commits it. Tells what has
 * changed for each player, who is doubtful and who was not found. False after a fatal finding.
 */
bool event_lookup(struct event_files *files, const struct list_request *request);

#endif
