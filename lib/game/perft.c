#include "lib/game/perft.h"

#include <stdlib.h>

#include "lib/base/array.h"

enum {
    MAX_MEMO_BITS = 21,
    MEMO_BITS_PER_PLY = 4,
};

struct subtotal {
    uint64_t key; /* of the position and the depth */
    uint64_t paths;
};

struct memo {
    struct subtotal *slots; /* may be NULL */
    uint64_t mask;
};

static uint64_t count_paths(const struct memo *memo, const struct position *pos, int depth)
{
    const struct game_ops *ops = pos->game->ops;
    struct move moves[MAX_MOVES];
    struct subtotal subtotal = {0};
    size_t count;

    if (depth == 1)
        return ops->count_moves ? ops->count_moves(pos) : ops->list_moves(pos, moves);
    if (memo->slots) {
        subtotal.key = ops->hash(pos) ^ random_mix((uint64_t)depth);
        if (memo->slots[subtotal.key & memo->mask].key == subtotal.key)
            return memo->slots[subtotal.key & memo->mask].paths;
    }
    count = ops->list_moves(pos, moves);
    for (size_t i = 0; i < count; i++) {
        struct position next = *pos;

        ops->play(&next, moves[i]);
        subtotal.paths += count_paths(memo, &next, depth - 1);
    }
    if (memo->slots)
        memo->slots[subtotal.key & memo->mask] = subtotal;
    return subtotal.paths;
}

uint64_t position_perft(const struct position *pos, int depth)
{
    if (depth == 0)
        return 1;

    uint64_t size = bit(MIN(MEMO_BITS_PER_PLY * (depth - 1), MAX_MEMO_BITS));
    struct memo memo = {calloc(size, sizeof(*memo.slots)), size - 1};
    uint64_t paths = count_paths(&memo, pos, depth);

    free(memo.slots);
    return paths;
}
