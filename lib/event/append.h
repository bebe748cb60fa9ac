/* Growing the arrays of an event, which keep a count and no capacity. */
#ifndef LIB_EVENT_APPEND_H
#define LIB_EVENT_APPEND_H

#include <stddef.h>

/* Appends a zeroed item and returns it, valid until the next. NULL when out of memory. */
#define APPEND(items, count) append_item(&(items), &(count), sizeof(*(items)))

/* `items` is the address of the array's pointer. */
void *append_item(void *items, size_t *count, size_t item_size);

#endif
