/* A position to look for in games of any kind. */
#ifndef FORMATS_SELECTION_TARGET_H
#define FORMATS_SELECTION_TARGET_H

#include "lib/game/line.h"

/*
 * A FEN, as each game that can read it reads it. Only the fields that it gives must agree, and
 * never the two counters.
 */
struct target {
    struct position *positions;
    size_t count;
    size_t capacity;
    size_t field_count;
};

/* *out is to be freed in either case. */
bool target_parse(struct slice fen, struct target *out, struct finding *why);

/* Whether the line ever stands there. `scratch` tells of a lack of memory. */
bool target_is_reached(const struct target *target, const struct line *line,
                       struct buffer *scratch);

void target_free(struct target *target);

#endif
