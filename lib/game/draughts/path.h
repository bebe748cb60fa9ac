/* Draughts moves as text: the squares of a path, and the move that they mean. */
#ifndef LIB_GAME_DRAUGHTS_PATH_H
#define LIB_GAME_DRAUGHTS_PATH_H

#include "lib/base/buffer.h"
#include "lib/base/finding.h"
#include "lib/game/draughts/moves.h"
#include "lib/game/notation.h"

/* The squares of a move as they are written: the two ends, and any of those between. */
struct draughts_path {
    int squares[MAX_ROUTE];
    int length;
};

/* The sign between the squares is ignored. `why` may be NULL. */
bool path_read(const struct draughts *b, struct slice text, struct move *out, struct finding *why);

/* False unless `path` means exactly one legal move. */
bool path_find(const struct draughts *b, const struct draughts_path *path, struct move *out);

void path_write(const struct draughts *b, struct move move, enum move_style style,
                struct buffer *out);

/* Whether `route` has the ends of `path`, and lands on its other squares in their order. */
bool path_fits(const struct draughts_path *path, const struct capture_route *route);

#endif
