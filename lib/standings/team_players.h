/* What each player has done for each team. Private to this folder. */
#ifndef LIB_STANDINGS_TEAM_PLAYERS_H
#define LIB_STANDINGS_TEAM_PLAYERS_H

#include "lib/base/finding.h"
#include "lib/standings/team_boards.h"

/*
 * Copies of the sorted list's games over the board, by player and then by team. Each has its board
 * within its match. The caller frees them; NULL when out of memory.
 */
struct team_board *team_players_games(const struct team_boards *list, size_t *count);

void team_players_warn_of_two_teams(const struct team_boards *list, const struct sink *sink);

#endif
