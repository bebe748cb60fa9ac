/* Whether writing one event over the file of another would lose a game or a result. */
#ifndef LIB_EVENT_EDIT_OVERWRITE_CHECK_H
#define LIB_EVENT_EDIT_OVERWRITE_CHECK_H

#include "lib/base/finding.h"
#include "lib/event/event.h"

/*
 * Whether `newer` has every board and every result of `older`. Players are known by name, since a
 * late entry changes their numbers. If not, *why says what would be lost first.
 */
bool overwrite_check_keeps_all(const struct event *newer, const struct event *older,
                               struct finding *why);

#endif
