/* Takes a player's rated games from a crosstable, as the input of lib/rating. */
#ifndef LIB_STANDINGS_RATED_GAMES_H
#define LIB_STANDINGS_RATED_GAMES_H

#include "lib/rating/rated_game.h"
#include "lib/standings/crosstable.h"

/*
 * Replaces the list's games by those of row `who` that count for ratings: each game of
 * each match, if it was played, against a known opponent, and is rated. False when out of memory.
 */
bool rated_games_of_row(struct rated_games *list, const struct crosstable *crosstable, int who);

#endif
