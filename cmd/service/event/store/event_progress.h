/* How far an event has come. Pairing and reading results add nothing to its log, so this tells. */
#ifndef CMD_SERVICE_EVENT_STORE_EVENT_PROGRESS_H
#define CMD_SERVICE_EVENT_STORE_EVENT_PROGRESS_H

#include "lib/event/event.h"

struct event_progress {
    bool exists;
    int paired_rounds;
    size_t results;
};

/* Takes NULL. */
struct event_progress event_progress_of(const struct event *event);

/* In English, like the log: what `event` has gained since `before`, as far as its log is silent. */
void event_progress_describe(struct event_progress before, const struct event *event,
                             struct buffer *out);

#endif
