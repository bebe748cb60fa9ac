/*
 * The numbers that the boards of a round carry. They start at the event's first board, and a player
 * may have a fixed one. A round keeps the numbers that it was given. Where teams are paired, the
 * boards always count from 1.
 *
 * What returns false is out of memory.
 */
#ifndef LIB_EVENT_BOARD_NUMBERS_H
#define LIB_EVENT_BOARD_NUMBERS_H

#include "lib/event/boards.h"

enum {
    BOARD_MAX_NUMBER = INT16_MAX
};

/* Numbers the boards of a new round in their order, around those that are fixed. */
bool board_numbers_give(struct event *event, int round);

/* The same for a round that reported games have made, unless their own numbers fit the event. */
bool board_numbers_adopt(struct event *event, int round);

/*
 * Moves each game without a result to its fixed board. A game that was there takes the lowest
 * number that is free, and the others stay.
 */
bool board_numbers_move_to_fixed(struct event *event, int round);

/* The lower of the two players' fixed boards; 0 if neither has one, and for a bye. */
int board_fixed_number(const struct event *event, struct board board);

/* The number of the player's board in the round; 0 without one, or when out of memory. */
int board_number_of(const struct event *event, int round, int player);

/* For a reader: the round's matches and byes hold their real numbers, which begin at `first`. */
bool board_numbers_declare(struct event *event, int round, int first);

/* For event_boards(): sets `number` in each of the round's boards. */
void board_numbers_fill(const struct event *event, int round, struct board *boards, size_t count);

#endif
