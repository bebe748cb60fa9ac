/* Enters the result of one game or one match at a board, whoever has given it. Nothing is logged.
 */
#ifndef LIB_EVENT_EDIT_BOARD_RESULTS_H
#define LIB_EVENT_EDIT_BOARD_RESULTS_H

#include "lib/event/board_games.h"

/* Brings back the games of a knockout match that were not needed, so that results can reach them.
 */
bool board_results_reopen(struct event *event, struct board_place at, struct finding *why);

/*
 * Replaces game `index`, which exists and has the same colours. False, with nothing changed, if the
 * match was entered by its score and that result does not fit it.
 */
bool board_results_set_game(struct event *event, struct board_place at, int index,
                            struct event_game game, struct finding *why);

/* Makes the games that are not known add up to the score of `at.player`, if they can. */
bool board_results_set_score(struct event *event, struct board_place at, struct half_points score,
                             struct finding *why);

/* Forfeits every game of the match, unless one was played. `at.player` is first in `outcome`. */
bool board_results_forfeit(struct event *event, struct board_place at, struct outcome outcome,
                           struct finding *why);

/* board_results_refuse(why, event, at, MSG_CODE, arguments…) names the board before the cause. */
#define board_results_refuse(why, event, at, ...) \
    board_results_refuse_view(why, event, at, MESSAGE_OF(__VA_ARGS__))
bool board_results_refuse_view(struct finding *why, const struct event *event,
                               struct board_place at, struct message_view cause);

#endif
