/*
 * The arbiter's changes to rounds that are paired: results, adjournments and taking a round back.
 * A change is logged; a refusal changes nothing.
 */
#ifndef LIB_EVENT_EDIT_AMEND_H
#define LIB_EVENT_EDIT_AMEND_H

#include "lib/base/finding.h"
#include "lib/base/result.h"
#include "lib/event/boards.h"

MESSAGE(MSG_AMEND_DECIDES_LATER_ROUND,
        "that changes who plays in round {round}; take that round back first");

/* The players of a board that has a game. */
bool amend_find_board(const struct event *event, int round, int number, struct board *out,
                      struct finding *why);

/* To be called before a result of `round` changes, so that the boards of later rounds stay. */
bool amend_keep_later_boards(struct event *event, int round, struct finding *why);

/* Enters or corrects the result of a board of one game. RESULT_NONE takes it out again. */
bool amend_result(struct event *event, int round, int board, struct outcome outcome,
                  struct finding *why);

/* The same for a game that is known to exist. `where` names its board in the log. */
void amend_game(struct event *event, int round, struct board game, struct outcome outcome,
                const char *where);

/* Lets the games of a board that have no result count as draws for pairing. */
bool amend_adjourn(struct event *event, int round, int board, struct finding *why);

/* Sends a player on from a drawn game in the last paired round of a knockout. */
bool amend_advance(struct event *event, int number, struct finding *why);

/* Takes back the present round, or a play-off after it. With `force`, even if that loses results.
 */
bool amend_unpair(struct event *event, bool force, struct finding *why);

/* The same, for any round and without a line in the log. Byes on request stay. */
void amend_clear_round(struct event *event, int round);

/* How many games of a round have their result, and how many wait for it. */
struct round_progress {
    int in, out;
};

/* Neither of these counts a game that is forfeited by somebody who has withdrawn. */
struct round_progress amend_count_results(const struct event *event, int round);
bool amend_has_results(const struct event *event, int round);

#endif
