/* What has been done to one section, by its journal and its log. */
#ifndef CMD_SERVICE_ORGANIZER_HISTORY_H
#define CMD_SERVICE_ORGANIZER_HISTORY_H

#include "cmd/service/event/event_files.h"
#include "cmd/service/event/store/journal.h"

struct section_history {
    struct journal journal;
    size_t *standing; /* the entries that nobody has taken back, oldest first */
    size_t standing_count;
    struct slice *lines; /* of the log; borrowed from the event */
    size_t line_count;
};

/* *out is to be freed in either case. */
bool history_read(const struct event_section *section, struct section_history *out,
                  struct finding *why);
void history_free(struct section_history *history);

/* The last change that still stands, or NULL. */
const struct journal_entry *history_last(const struct section_history *history);

#endif
