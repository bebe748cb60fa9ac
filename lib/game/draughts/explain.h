/* Why a written draughts move cannot be played, in an arbiter's words. Each fills *why. */
#ifndef LIB_GAME_DRAUGHTS_EXPLAIN_H
#define LIB_GAME_DRAUGHTS_EXPLAIN_H

#include "lib/game/draughts/path.h"

/* No legal move has this path. */
void explain_path(const struct draughts *b, const struct draughts_path *path, struct finding *why);

/* The text fits all these moves. */
void explain_ambiguous_path(const struct draughts *b, const struct move *moves, size_t count,
                            struct finding *why);

/* No legal move leads from `file` to the square `to`. */
void explain_short_form(const struct draughts *b, int file, int to, struct finding *why);

#endif
