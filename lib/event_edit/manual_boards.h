/* Boards that the arbiter makes by hand. */
#ifndef LIB_EVENT_EDIT_MANUAL_BOARDS_H
#define LIB_EVENT_EDIT_MANUAL_BOARDS_H

#include "lib/base/finding.h"
#include "lib/event/boards.h"

/*
 * Makes and logs these boards in the last paired round. The opponents whom their players leave
 * meet each other or the player with the bye, or one of them has the bye. No game that is touched
 * may have a result. A new board that breaks an absolute criterion stands, with a warning.
 */
bool manual_boards_set(struct event *event, const struct board *boards, size_t count,
                       const struct sink *sink, struct finding *why);

#endif
