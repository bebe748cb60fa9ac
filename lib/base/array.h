/* Fixed and growing arrays. */
#ifndef LIB_BASE_ARRAY_H
#define LIB_BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

#define ARRAY_LEN(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/*
 * Makes room for `count` items in the heap array `items` (NULL at first) that has room for
 * `capacity`, updating both. False when out of memory; the array is then as it was.
 */
#define ARRAY_RESERVE(items, capacity, count) \
    ((count) <= (capacity) || array_grow(&(items), &(capacity), (count), sizeof(*(items))))

/* The slow half of ARRAY_RESERVE. `items` is the address of the array's pointer. */
bool array_grow(void *items, size_t *capacity, size_t count, size_t item_size);

#endif
