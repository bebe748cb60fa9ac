/* The changes that were made to an event, as a table. */
#ifndef FORMATS_RENDER_EVENT_CHANGE_LIST_H
#define FORMATS_RENDER_EVENT_CHANGE_LIST_H

#include "formats/render/table/document.h"

/* All is borrowed. What is not known is empty, or 0. */
struct listed_change {
    int64_t time_ms;
    const char *user, *section;
    struct slice text;
    bool is_undo;
    size_t serial; /* orders those of one time */
};

/* Writes the whole document, with times in the local zone. `fields` chooses columns, or is NULL. */
bool change_list_write(struct document *document, const struct listed_change *changes, size_t count,
                       const char *fields, struct finding *why);

#endif
