/* Takes back the last change to an event, byte for byte, in all the sections that it touched. */
#ifndef CMD_SERVICE_ORGANIZER_UNDO_H
#define CMD_SERVICE_ORGANIZER_UNDO_H

#include "cmd/service/event/event_files.h"

/*
 * Commits, so `files` is open for writing and is not committed again. The journal keeps the version
 * that is taken back. False after a fatal finding.
 */
bool undo_last_change(struct event_files *files);

#endif
