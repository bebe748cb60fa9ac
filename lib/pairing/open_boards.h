/* The boards that keep the next round from being paired. */
#ifndef LIB_PAIRING_OPEN_BOARDS_H
#define LIB_PAIRING_OPEN_BOARDS_H

#include "lib/event/event.h"

/* False when errors name boards before `next_round` that lack a result, or a winner who goes on. */
bool open_boards_allow_round(const struct event *event, int next_round, const struct sink *sink);

#endif
