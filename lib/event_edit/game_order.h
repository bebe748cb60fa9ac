/* Which game of its board a reported game is, as far as the reports themselves tell. */
#ifndef LIB_EVENT_EDIT_GAME_ORDER_H
#define LIB_EVENT_EDIT_GAME_ORDER_H

#include "lib/event/reported/import_results.h"

/*
 * Sorts the games by board. Within one, scores come last, and the others by authority and then in
 * the order of play: by their numbers, their dates and times, their rounds, and as they were read.
 */
void game_order_sort(struct located_game *located, size_t count);

/*
 * The end of a round such as "3.1" is usually a board. This takes it for the game's `number` in the
 * rounds where it cannot be one: two boards share it, or the only board has one above 1.
 */
void game_order_read_rounds(const struct event *event, struct located_game *located, size_t count);

#endif
