/* The list of an event's players, by starting number. */
#ifndef FORMATS_RENDER_EVENT_PLAYER_LIST_H
#define FORMATS_RENDER_EVENT_PLAYER_LIST_H

#include "formats/render/table/document.h"
#include "lib/event/event.h"

/*
 * Writes the whole document, with one table for all the sections. Each of the players' fields is a
 * column too. `fields` chooses columns, or is NULL.
 */
bool player_list_write(struct document *document, const struct event *const *sections, size_t count,
                       const char *fields, struct finding *why);

#endif
