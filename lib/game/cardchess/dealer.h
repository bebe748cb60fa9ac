/* Card chess at a refereed table: the deal, the draws, and what a player may choose. */
#ifndef LIB_GAME_CARDCHESS_DEALER_H
#define LIB_GAME_CARDCHESS_DEALER_H

#include "lib/game/cards.h"

extern const struct card_ops cardchess_dealer;

#endif
