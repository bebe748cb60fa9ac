/*
 * A record of English draughts puts Black's score first. One with no moves and no tag cannot show
 * that it is one, so it was read as chess, with White's first. The games around it settle that.
 */
#ifndef LIB_EVENT_REPORTED_RESULT_ORDER_H
#define LIB_EVENT_REPORTED_RESULT_ORDER_H

#include "lib/event/reported/reported_games.h"

/* Whether the game's winner depends on that order. */
bool result_order_matters(const struct reported_game *game);

/*
 * Turns round the results of such games where Black's score comes first: in `given`, the scoring
 * of the event or the options; or, if that is SCORING_UNKNOWN, in the games of their own event; or,
 * if it has none, in all games.
 */
void result_order_settle(struct reported_games *reported, const struct scoring *given);

#endif
