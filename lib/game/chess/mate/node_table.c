#include "lib/game/chess/mate/node_table.h"

#include <stdlib.h>
#include <string.h>

#include "lib/base/array.h"
#include "lib/base/random.h"

enum {
    FIRST_SLOTS = 256,
    MANY_SLOTS = 1 << 16, /* from here on memory matters more than the time to grow */
    FIRST_ID = 1,
    HEAD_WORDS = sizeof(struct search_node) / sizeof(uint64_t),
};

void node_table_clear(struct node_table *s)
{
    s->arena_used = FIRST_ID;
    s->slot_count = 0;
    s->count = 0;
    s->failed = false;
}

void node_table_free(struct node_table *s)
{
    free(s->arena);
    free(s->slots);
    *s = (struct node_table){0};
}

static size_t first_slot(const struct node_table *s, uint64_t turn, const uint64_t *key,
                         size_t words)
{
    uint64_t hash = turn;

    for (size_t i = 0; i < words; i++)
        hash = (hash ^ hash >> 29 ^ key[i]) * 0x9e3779b97f4a7c15ULL;
    return (size_t)random_mix(hash) & (s->slot_count - 1);
}

static bool grow_slots(struct node_table *s)
{
    size_t count = MAX(s->slot_count * (s->slot_count < MANY_SLOTS ? 4 : 2), (size_t)FIRST_SLOTS);

    if (!ARRAY_RESERVE(s->slots, s->slot_capacity, count))
        return false;
    s->slot_count = count;
    s->arena_used = MAX(s->arena_used, (size_t)FIRST_ID);
    memset(s->slots, 0, count * sizeof(*s->slots));
    for (uint32_t id = FIRST_ID; id < s->arena_used;) {
        const struct search_node *node = node_table_get(s, id);
        size_t slot = first_slot(s, node->turn, node->key, node->words);

        while (s->slots[slot])
            slot = (slot + 1) & (count - 1);
        s->slots[slot] = id;
        id += HEAD_WORDS + node->words;
    }
    return true;
}

static bool make_room(struct node_table *s, size_t words)
{
    if (s->count >= s->slot_count / 2 && !grow_slots(s))
        return false;

    size_t needed = s->arena_used + HEAD_WORDS + words;
    return needed <= UINT32_MAX && ARRAY_RESERVE(s->arena, s->arena_capacity, needed);
}

static bool node_is(const struct search_node *node, enum colour turn, const uint64_t *key,
                    size_t words)
{
    if (node->turn != turn || node->words != words)
        return false;
    for (size_t i = 0; i < words; i++)
        if (node->key[i] != key[i])
            return false;
    return true;
}

uint32_t node_table_add(struct node_table *s, enum colour turn, const uint64_t *key, size_t words)
{
    if (!make_room(s, words)) {
        s->failed = true;
        return 0;
    }

    size_t slot = first_slot(s, turn, key, words);
    for (; s->slots[slot]; slot = (slot + 1) & (s->slot_count - 1))
        if (node_is(node_table_get(s, s->slots[slot]), turn, key, words))
            return 0;

    uint32_t id = (uint32_t)s->arena_used;
    struct search_node *node = node_table_get(s, id);

    *node = (struct search_node){.turn = (uint8_t)turn, .words = (uint8_t)words};
    memcpy(node->key, key, words * sizeof(*key));
    s->slots[slot] = id;
    s->arena_used += HEAD_WORDS + words;
    s->count++;
    return id;
}
