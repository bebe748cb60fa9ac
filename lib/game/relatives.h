/*
 * Games that we do not referee, but whose moves we can follow well enough to recognise them. They
 * keep a sound game of such a kind from being taken for one of ours with a slip in it.
 */
#ifndef LIB_GAME_RELATIVES_H
#define LIB_GAME_RELATIVES_H

#include "lib/game/game.h"

/* Ends with NULL. They are not in games[], have no rule sets, and are only for trying moves. */
extern const struct game *const game_relatives[];

#endif
