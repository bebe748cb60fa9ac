/* What the fuzzers demand of a result, beyond its not crashing. */
#ifndef TESTS_FUZZ_REQUIRE_H
#define TESTS_FUZZ_REQUIRE_H

#include <stdlib.h>

#include "lib/game/game.h"

static inline void require(bool truth)
{
    if (!truth)
        abort();
}

static inline bool is_listed(const struct position *pos, struct move move)
{
    struct move moves[MAX_MOVES];

    for (size_t count = pos->game->ops->list_moves(pos, moves); count--;)
        if (move_equal(moves[count], move))
            return true;
    return false;
}

#endif
