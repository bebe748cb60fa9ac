/* The boards of an event's sections, which stand in one hall and so must not share a number. */
#ifndef CMD_SERVICE_EVENT_SECTION_BOARDS_H
#define CMD_SERVICE_EVENT_SECTION_BOARDS_H

#include "cmd/service/event/event_files.h"

/* How many boards the players who have not withdrawn take. */
int section_boards_needed(const struct event *event);

/*
 * A first board that nobody has chosen follows on from the section before. Once its section has
 * begun, it moves only to make room, with a note. Boards that are shared all the same get a
 * warning.
 */
void section_boards_update(struct event_files *files);

#endif
