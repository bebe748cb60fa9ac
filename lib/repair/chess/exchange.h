/* Material that can be won by captures on one square, in pawns. Pins are not seen. */
#ifndef LIB_REPAIR_CHESS_EXCHANGE_H
#define LIB_REPAIR_CHESS_EXCHANGE_H

#include "lib/game/chess/board/board.h"

/* 0 for NO_PIECE. */
int exchange_value(enum piece piece);

/* What `taker` wins on `square`, where an enemy stands, if either side may stop. At least 0. */
int exchange_gain(const struct chess *b, int square, enum colour taker);

/* The most that `taker` wins on any of `targets`. */
int exchange_best_gain(const struct chess *b, uint64_t targets, enum colour taker);

#endif
