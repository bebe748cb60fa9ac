/* Exchanges players or colours in the present round. Each function is false after a fatal finding.
 */
#ifndef CMD_SERVICE_ORGANIZER_SWAP_PLAYERS_H
#define CMD_SERVICE_ORGANIZER_SWAP_PLAYERS_H

#include "cmd/service/event/event_changes.h"
#include "cmd/service/event/event_files.h"

/* Each takes the other's seat, or the other's bye. */
bool swap_players(struct event_files *files, struct slice first, struct slice second);

bool swap_colours_of_player(struct event_files *files, struct slice player);

/* The same for the board that the change names. `section` may be empty. */
bool swap_colours_at_board(struct event_files *files, struct slice section,
                           const struct event_change *place);

#endif
