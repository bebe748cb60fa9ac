/* The players who have the same value in a column of the entry sheet, such as a club. */
#ifndef LIB_PLAYERS_COLUMN_GROUPS_H
#define LIB_PLAYERS_COLUMN_GROUPS_H

#include "lib/base/slice.h"
#include "lib/players/player.h"

/*
 * For each player, the place from 1 of the first who has the same value, compared as names are. It
 * is 0 for an empty value, or one such as "-" or "none". The caller frees the array, which is NULL
 * when out of memory.
 */
int *column_groups_find(const struct player *players, size_t count, struct slice heading);

#endif
