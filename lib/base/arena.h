/* An arena allocator: many small allocations that never move, and are freed all at once. */
#ifndef LIB_BASE_ARENA_H
#define LIB_BASE_ARENA_H

#include <stddef.h>

/* All zeros is empty. */
struct arena {
    struct arena_chunk *newest;
};

/* Not aligned. NULL when out of memory. */
char *arena_take(struct arena *arena, size_t size);

/* Takes every piece back, and keeps some memory for the next. */
void arena_clear(struct arena *arena);

void arena_free(struct arena *arena);

#endif
