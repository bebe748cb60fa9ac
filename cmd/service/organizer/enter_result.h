/*
 * Enters, corrects or takes out a result, and tells it with both names. `change` is a CHANGE_RESULT
 * or a CHANGE_ADJOURN. Each function is false after a fatal finding.
 */
#ifndef CMD_SERVICE_ORGANIZER_ENTER_RESULT_H
#define CMD_SERVICE_ORGANIZER_ENTER_RESULT_H

#include "cmd/service/event/event_changes.h"
#include "cmd/service/event/event_files.h"

/* In a team event, a `match_result` is the score of the match that `board` then numbers. */
bool enter_result_at_board(struct event_files *files, struct event_section *section,
                           struct event_change change);

/* For the game of the change's `player`, whose score stands first in its `outcome`. */
bool enter_result_of_player(struct event_files *files, struct event_change change);

#endif
