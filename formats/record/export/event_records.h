/* The games of an event as records without moves. */
#ifndef FORMATS_RECORD_EXPORT_EVENT_RECORDS_H
#define FORMATS_RECORD_EXPORT_EVENT_RECORDS_H

#include "lib/base/buffer.h"
#include "lib/event/event.h"

/*
 * Adds a record for each game of a round or a play-off, with its result if that is in. A bye is
 * no game, and gets none. out->failed tells of a lack of memory.
 */
void event_records_write(const struct event *event, int round, struct buffer *out);

#endif
