/* Why a written chess move cannot be played, in an arbiter's words. Each fills *why. */
#ifndef LIB_GAME_CHESS_EXPLAIN_H
#define LIB_GAME_CHESS_EXPLAIN_H

#include "lib/game/chess/san.h"

/* No `piece` among `named`, the squares that the move's hint allows, can legally go to `to`. */
void explain_step(const struct chess *b, enum piece piece, uint64_t named, int to,
                  struct finding *why);

/* The pieces on `origins` all can. */
void explain_ambiguity(const struct chess *b, enum piece piece, uint64_t origins, int to,
                       struct finding *why);

/* `rook` is the one with the right to castle on that side, or empty. */
void explain_castling(const struct chess *b, bool kingside, uint64_t rook, struct finding *why);

#endif
