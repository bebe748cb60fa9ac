/* Random legal games of any kind, for property tests. */
#ifndef TESTS_LIB_GAME_RANDOM_GAME_H
#define TESTS_LIB_GAME_RANDOM_GAME_H

#include "lib/game/game.h"

/* The start of a game; one drawn by lot leaves its FEN in `fen`. */
struct position random_start(const struct game *game, struct random *chance, struct buffer *fen);

/*
 * Gives the commands that are due, such as a card, and adds them to `record` as comments. Then
 * picks a legal move, without playing it. False when the game is over.
 */
bool random_move(struct position *pos, struct random *chance, struct buffer *record,
                 struct move *out);

#endif
