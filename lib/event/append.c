#include "lib/event/append.h"

#include <string.h>

#include "lib/base/array.h"

/* The array doubles whenever its count reaches a power of two. */
void *append_item(void *items, size_t *count, size_t item_size)
{
    size_t capacity = *count;
    char *block;

    if ((*count & (*count - 1)) == 0 && !array_grow(items, &capacity, *count + 1, item_size))
        return NULL;
    memcpy(&block, items, sizeof(block));
    return memset(block + item_size * (*count)++, 0, item_size);
}
