/* Reads a board and its result, as `pairing --result` and `event result` take them. */
#ifndef CMD_FILTER_EVENT_REQUEST_RESULT_WORDS_H
#define CMD_FILTER_EVENT_REQUEST_RESULT_WORDS_H

#include "cmd/service/event/event_changes.h"

/* Each sets only what the text says, and is false if it cannot be read. */

/* A round from `min` on. */
bool result_words_round(struct slice text, int min, struct event_change *change);

/* ROUND.BOARD, or only BOARD; and MATCH/BOARD or BOARD/GAME in place of BOARD. */
bool result_words_board(struct slice text, struct event_change *change);

/* The same, perhaps after "SECTION:". */
bool result_words_section_board(struct slice text, struct slice *section,
                                struct event_change *change);

/* The result of a game or of a match. "adjourned" makes it a CHANGE_ADJOURN. Borrows `text`. */
bool result_words_result(struct slice text, struct event_change *change);

/* A game from one player's side: "won", "lost by forfeit", "drew unrated", or "+" and "-". */
bool result_words_own_result(struct slice text, struct outcome *out);

#endif
