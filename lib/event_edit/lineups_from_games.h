/* Takes the line-ups of a team event from the games that are reported for it. */
#ifndef LIB_EVENT_EDIT_LINEUPS_FROM_GAMES_H
#define LIB_EVENT_EDIT_LINEUPS_FROM_GAMES_H

#include "lib/event/event.h"
#include "lib/event/reported/reported_games.h"

/*
 * Where both players of a game belong to teams that meet, seats them against each other. Games that
 * are refused are dropped; all others are left for event_import_results() to place or to refuse.
 */
void lineups_from_games(struct event *event, struct reported_games *reported,
                        const struct sink *sink);

#endif
