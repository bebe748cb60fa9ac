/*
 * The arbiter's changes to boards that have several games, and to play-offs. A change is logged.
 * After a refusal the board may be half changed, and the event must not be kept.
 */
#ifndef LIB_EVENT_EDIT_MATCH_AMEND_H
#define LIB_EVENT_EDIT_MATCH_AMEND_H

#include "lib/event/board_games.h"
#include "lib/event/boards.h"
#include "lib/event/reported/match_result.h"

/* A board as the pairing list numbers it. */
struct board_number {
    int round, board;
};

/* Enters, corrects or takes out game `game`, from 1. `outcome` has its White's score first. */
bool match_amend_game(struct event *event, struct board_number board, int game,
                      struct outcome outcome, struct finding *why);

/* The same for the first games of a board, at once. The first-named player's score comes first. */
bool match_amend_games(struct event *event, struct board_number board,
                       const struct result_list *results, struct finding *why);

/* Enters a match by its score, as match_score_parse() gives it. */
bool match_amend_score(struct event *event, struct board_number board, struct half_points written,
                       struct finding *why);

/* One result for a whole board: a forfeit of every game, or none, which takes all results out. */
bool match_amend_whole(struct event *event, struct board_number board, struct outcome outcome,
                       struct finding *why);

/* Starts a play-off for the places of players who are level when the event is over. */
bool match_amend_add_play_off(struct event *event, const int *players, size_t count,
                              struct finding *why);

/* Takes back the play-offs for places. With `force`, even if that loses results. */
bool match_amend_remove_play_offs(struct event *event, bool force, struct finding *why);

/* Gives `board.white` White in the next game of a stage that the two have not begun. */
bool match_amend_stage_colours(struct event *event, int round, struct board board,
                               struct finding *why);

#endif
