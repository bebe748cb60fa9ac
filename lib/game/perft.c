#include "lib/game/perft.h"

#include <stdlib.h>

#include "lib/base/array.h"

enum {
    MAX_CACHE_BITS = 21,
    CACHE_BITS_PER_PLY = 4,
};

struct perft_entry {
    uint64_t key; /* of the position and the depth */
    uint64_t paths;
};

struct perft_cache {
    struct perft_entry *slots; /* may be NULL */
    uint64_t mask;
};

static uint64_t count_paths(const struct perft_cache *cache, const struct position *pos, int depth)
{
    const struct game_ops *ops = pos->game->ops;
    struct move moves[MAX_MOVES];
    struct perft_entry entry = {0};
    size_t count;

    if (depth == 1)
        return ops->count_moves ? ops->count_moves(pos) : ops->list_moves(pos, moves);
    if (cache->slots) {
        entry.key = ops->hash(pos) ^ random_mix((uint64_t)depth);
        if (cache->slots[entry.key & cache->mask].key == entry.key)
            return cache->slots[entry.key & cache->mask].paths;
    }
    count = ops->list_moves(pos, moves);
    for (size_t i = 0; i < count; i++) {
        struct position next = *pos;

        ops->play(&next, moves[i]);
        entry.paths += count_paths(cache, &next, depth - 1);
    }
    if (cache->slots)
        cache->slots[entry.key & cache->mask] = entry;
    return entry.paths;
}

uint64_t position_perft(const struct position *pos, int depth)
{
    if (depth == 0)
        return 1;

    uint64_t size = bit(MIN(CACHE_BITS_PER_PLY * (depth - 1), MAX_CACHE_BITS));
    struct perft_cache cache = {calloc(size, sizeof(*cache.slots)), size - 1};
    uint64_t paths = count_paths(&cache, pos, depth);

    free(cache.slots);
    return paths;
}
