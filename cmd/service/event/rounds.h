/* Which round the request means, and the pairing of it. */
#ifndef CMD_SERVICE_EVENT_ROUNDS_H
#define CMD_SERVICE_EVENT_ROUNDS_H

#include "cmd/service/event/event_edit.h"

/* Empty when `last` is below `first`. */
struct round_range {
    int first, last;
};

/*
 * Applies --pair, pairs what is due, and gives the rounds to show. `has_games` says that files of
 * games were named. False after a reported failure.
 */
bool rounds_prepare(struct event_edit *edit, bool has_games, struct round_range *shown);

#endif
