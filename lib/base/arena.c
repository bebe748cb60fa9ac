#include "lib/base/arena.h"

#include <stdlib.h>

#include "lib/base/array.h"

enum {
    CHUNK_BYTES = 256 << 10
};

struct arena_chunk {
    struct arena_chunk *older;
    size_t used, size;
    char bytes[];
};

char *arena_take(struct arena *arena, size_t size)
{
    struct arena_chunk *chunk = arena->newest;

    if (!chunk || chunk->size - chunk->used < size) {
        size_t room = MAX(size, (size_t)CHUNK_BYTES);

        if (!(chunk = malloc(sizeof(*chunk) + room)))
            return NULL;
        *chunk = (struct arena_chunk){arena->newest, 0, room};
        arena->newest = chunk;
    }
    chunk->used += size;
    return chunk->bytes + chunk->used - size;
}

static void drop_newest(struct arena *arena)
{
    struct arena_chunk *older = arena->newest->older;

    free(arena->newest);
    arena->newest = older;
}

void arena_clear(struct arena *arena)
{
    while (arena->newest && arena->newest->older)
        drop_newest(arena);
    if (arena->newest)
        arena->newest->used = 0;
}

void arena_free(struct arena *arena)
{
    while (arena->newest)
        drop_newest(arena);
}
