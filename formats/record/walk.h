/* Walks all of a record's tokens, variations too, with the position at each. */
#ifndef FORMATS_RECORD_WALK_H
#define FORMATS_RECORD_WALK_H

#include "formats/record/reading.h"

struct walk_step {
    size_t token;
    size_t depth; /* 0 on the main line; a variation's parentheses are inside it */
    /* The position before the token. NULL once this line has had a fault. */
    const struct position *before;
    const struct move *move;     /* for a legal move; otherwise NULL */
    const struct finding *fault; /* for the token at which a line stops; otherwise NULL */
};

/* Calls `visit` for each token in order. False when out of memory. */
bool reading_walk(const struct reading *reading,
                  void (*visit)(void *context, const struct walk_step *step), void *context);

#endif
