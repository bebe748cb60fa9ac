/*
 * The games of a board as the arbiter numbers them: those of the match, and then those of its
 * play-off. In the round after the last, a board is a play-off for places.
 */
#ifndef LIB_EVENT_BOARD_GAMES_H
#define LIB_EVENT_BOARD_GAMES_H

#include "lib/event/event.h"

/* A board, by its round and any one of its players. */
struct board_place {
    int round, player;
};

/* How many games the board has now. */
int board_games_count(const struct event *event, struct board_place at);

/* Game `index`, from 0, which must exist. Its stage is 0 if it is one of the match itself. */
struct play_off_game board_games_get(const struct event *event, struct board_place at, int index);

/* Whether the event has boards of more than one game, or may come to have. */
static inline bool event_has_matches(const struct event *event)
{
    return event->matches.games > 1 || event->matches.stages.count > 0;
}

/* Whether any game of the board has no result. */
bool board_games_are_out(const struct event *event, struct board_place at);

#endif
