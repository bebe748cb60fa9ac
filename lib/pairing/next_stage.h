/*
 * Decides which games a knockout match or a play-off needs, from the results so far: the next stage
 * for those who are level, and no more once there is a winner.
 */
#ifndef LIB_PAIRING_NEXT_STAGE_H
#define LIB_PAIRING_NEXT_STAGE_H

#include "lib/event/board_games.h"

/*
 * Adds the games that are due at a board, takes away those that are out and no longer needed, and
 * sends a play-off's winner on. False if that would lose a result; the play-off is then as it was.
 */
bool next_stage_update_board(struct event *event, struct board_place at, struct finding *why);

/* The same for every board of the event. */
bool next_stage_update(struct event *event, struct finding *why);

#endif
