/*
 * A seeded knockout of one game a match. The starting order is the seeding: the first two can meet
 * only in the final, the first four only in the semi-finals, and the byes go to the first.
 */
#ifndef LIB_PAIRING_KNOCKOUT_KNOCKOUT_H
#define LIB_PAIRING_KNOCKOUT_KNOCKOUT_H

#include "lib/event/boards.h"

enum {
    KNOCKOUT_NOBODY = 0,
    KNOCKOUT_UNDECIDED = -1,
};

int knockout_rounds(const struct event *event);

/* How many places the bracket has in `round`. The round after the final has the winner's. */
int knockout_places(const struct event *event, int round);

/* The starting number in a place of the bracket, from 0 at the top; or one of the values above. */
int knockout_occupant(const struct event *event, int round, int place);

/* Whether the game of `number` in `round` has a result that sends neither player on, nor out. */
bool knockout_is_tied(const struct event *event, int round, int number);

/*
 * Writes the boards of a round whose places are all decided, from the top of the bracket and with
 * the byes last. Returns how many; there is room for one a player.
 */
size_t knockout_boards(const struct event *event, int round, struct board *boards);

#endif
