/* A board at which a player sits in every round. */
#ifndef CMD_SERVICE_ORGANIZER_FIXED_BOARD_H
#define CMD_SERVICE_ORGANIZER_FIXED_BOARD_H

#include "cmd/service/event/event_files.h"

/*
 * Gives the player that board, or none for 0. A game of the present round that has no result moves
 * there at once. False after a fatal finding.
 */
bool fixed_board_set(struct event_files *files, struct slice player, int board);

#endif
