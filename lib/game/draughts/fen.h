/* Draughts positions as text: PDN's FEN, such as W:Wa1,Kc3:Bh8. */
#ifndef LIB_GAME_DRAUGHTS_FEN_H
#define LIB_GAME_DRAUGHTS_FEN_H

#include "lib/base/buffer.h"
#include "lib/base/finding.h"
#include "lib/game/draughts/board.h"

/* Into a board that has its rules and no pieces. `sink` and `why` may be NULL. */
bool draughts_read_fen(struct draughts *b, struct slice fen, const struct sink *sink,
                       struct finding *why);

void draughts_write_fen(const struct draughts *b, struct buffer *out);

#endif
