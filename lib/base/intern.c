#include "lib/base/intern.h"

#include <stdlib.h>

#include "lib/base/array.h"

enum {
    BLOCK_SIZE = 16 * 1024,
    FIRST_SLOT_COUNT = 64,
};

struct intern_slot {
    uint32_t hash;
    int item; /* its number plus one; 0 for a free slot */
};

struct intern_block {
    struct intern_block *next;
    size_t used, size;
    char bytes[];
};

/* The slot that holds `text`, or the free one where it belongs. */
static struct intern_slot *probe(const struct intern *set, struct slice text, uint32_t hash)
{
    for (size_t at = hash;; at++) {
        struct intern_slot *slot = &set->slots[at & (set->slot_count - 1)];

        if (!slot->item || (slot->hash == hash && slice_equal(set->items[slot->item - 1], text)))
            return slot;
    }
}

static bool grow_slots(struct intern *set)
{
    size_t count = MAX(2 * set->slot_count, (size_t)FIRST_SLOT_COUNT);
    struct intern_slot *slots = count <= INT32_MAX ? calloc(count, sizeof(*slots)) : NULL;

    if (!slots)
        return false;
    for (size_t i = 0; i < set->slot_count; i++) {
        size_t at = set->slots[i].hash;

        if (!set->slots[i].item)
            continue;
        while (slots[at & (count - 1)].item)
            at++;
        slots[at & (count - 1)] = set->slots[i];
    }
    free(set->slots);
    set->slots = slots;
    set->slot_count = count;
    return true;
}

static const char *store(struct intern *set, struct slice text)
{
    struct intern_block *block = set->blocks;

    if (!block || block->size - block->used <= text.len) {
        size_t size = MAX((size_t)BLOCK_SIZE, text.len + 1);

        block = malloc(sizeof(*block) + size);
        if (!block)
            return NULL;
        *block = (struct intern_block){.next = set->blocks, .size = size};
        set->blocks = block;
    }

    char *copy = block->bytes + block->used;
    if (text.len)
        memcpy(copy, text.data, text.len);
    copy[text.len] = '\0';
    block->used += text.len + 1;
    return copy;
}

int intern_add(struct intern *set, struct slice text)
{
    if (2 * set->count >= set->slot_count && !grow_slots(set))
        return INTERN_NONE;

    uint32_t hash = (uint32_t)slice_hash(text);
    struct intern_slot *slot = probe(set, text, hash);
    if (slot->item)
        return slot->item - 1;

    const char *copy = store(set, text);
    if (!copy || !ARRAY_RESERVE(set->items, set->capacity, set->count + 1))
        return INTERN_NONE;
    set->items[set->count++] = (struct slice){copy, text.len};
    *slot = (struct intern_slot){hash, (int)set->count};
    return slot->item - 1;
}

int intern_find(const struct intern *set, struct slice text)
{
    return set->count ? probe(set, text, (uint32_t)slice_hash(text))->item - 1 : INTERN_NONE;
}

void intern_free(struct intern *set)
{
    while (set->blocks) {
        struct intern_block *next = set->blocks->next;

        free(set->blocks);
        set->blocks = next;
    }
    free(set->items);
    free(set->slots);
    *set = (struct intern){0};
}
