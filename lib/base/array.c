#include "lib/base/array.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 16
};

bool array_grow(void *items, size_t *capacity, size_t count, size_t item_size)
{
    if (count > SIZE_MAX / 2 / item_size)
        return false;

    size_t room = MAX(*capacity, (size_t)FIRST_CAPACITY);
    while (room < count)
        room *= 2;

    void *block;
    memcpy(&block, items, sizeof(block));
    block = realloc(block, room * item_size);
    if (!block)
        return false;
    memcpy(items, &block, sizeof(block));
    *capacity = room;
    return true;
}
