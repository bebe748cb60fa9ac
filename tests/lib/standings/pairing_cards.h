/* Small events, written as the players' pairing cards. */
#ifndef TESTS_LIB_STANDINGS_PAIRING_CARDS_H
#define TESTS_LIB_STANDINGS_PAIRING_CARDS_H

#include "lib/event/event.h"

/*
 * Cards stand between bars. Each is a rating and then a word for each round: the opponent, the
 * colour and the result's letter in a report file ("2w1", "5b-"), or a bye's letter alone.
 */
struct event *event_of_cards(const char *cards, const char *system);

#endif
