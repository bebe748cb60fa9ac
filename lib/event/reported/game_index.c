/*
 * A hash table in which a key holds a few games at most. A game goes under its pairing if that has
 * room. Otherwise it goes under each of its features, and under the shortest opening of its own
 * that has room. So a record that stops early either passes the whole game on its way down the
 * openings, or ends at an opening that is full of games which it begins.
 */
#include "lib/event/reported/game_index.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/random.h"

enum {
    GAMES_PER_PAIRING = 24,
    GAMES_PER_KEY = 4,
    ENDING_PLIES = 10,
    FIRST_SLOT_COUNT = 16,
    MAX_FEATURES = STAMP_COUNT + 5,
};

struct game_index_slot {
    uint32_t key;
    int game; /* its number plus one; 0 for a free slot */
};

struct index_search {
    void (*offer)(int number, void *context); /* may be NULL */
    void *context;
};

/* Offers the games under `key`, and counts them. */
static size_t visit(const struct game_index *index, uint64_t key, struct index_search search)
{
    size_t count = 0;

    for (size_t at = (uint32_t)key; index->slot_count; at++) {
        const struct game_index_slot *slot = &index->slots[at & (index->slot_count - 1)];

        if (!slot->game)
            break;
        if (slot->key != (uint32_t)key)
            continue;
        count++;
        if (search.offer)
            search.offer(slot->game - 1, search.context);
    }
    return count;
}

static bool is_full(const struct game_index *index, uint64_t key, size_t room)
{
    return visit(index, key, (struct index_search){0}) >= room;
}

static void place(struct game_index *index, struct game_index_slot slot)
{
    size_t at = slot.key;

    while (index->slots[at & (index->slot_count - 1)].game)
        at++;
    index->slots[at & (index->slot_count - 1)] = slot;
    index->used++;
}

static bool insert(struct game_index *index, uint64_t key, int number)
{
    if (2 * index->used >= index->slot_count) {
        size_t count = MAX(2 * index->slot_count, (size_t)FIRST_SLOT_COUNT);
        struct game_index grown = {calloc(count, sizeof(*grown.slots)), count};

        if (!grown.slots)
            return false;
        for (size_t i = 0; i < index->slot_count; i++)
            if (index->slots[i].game)
                place(&grown, index->slots[i]);
        free(index->slots);
        *index = grown;
    }
    place(index, (struct game_index_slot){(uint32_t)key, number + 1});
    return true;
}

static uint64_t mix(uint64_t hash, uint64_t value)
{
    return random_mix(random_mix(hash) + value);
}

/* The keys that a copy is likely to share, though it lacks a part or has a slip. */
static size_t list_features(uint64_t pairing, const struct game_evidence *game,
                            uint64_t out[MAX_FEATURES])
{
    const struct game_key *key = &game->key;
    struct slice ending =
        slice_drop(key->moves, key->moves.len - MIN(key->moves.len, ENDING_PLIES));
    uint64_t day = mix(mix(pairing, game->event), game->round_part);
    size_t count = 0;

    day = mix(mix(mix(day, (uint64_t)game->date.year), (uint64_t)game->date.month),
              (uint64_t)game->date.day);

    uint64_t occasion = day;
    for (int i = 0; i < STAMP_COUNT; i++) {
        occasion = mix(occasion, key->stamps[i]);
        if (key->stamps[i])
            out[count++] = mix(pairing + 1, key->stamps[i]);
    }
    out[count++] = day;
    out[count++] = mix(day + 1, (uint64_t)game->result);
    out[count++] = mix(pairing + 2, (uint64_t)game->result);
    out[count++] = mix(occasion, key->line_hash);
    out[count++] = mix(pairing + 3, slice_hash(ending));
    return count;
}

/* The key of the game's first opening that is not full; of its last if they all are. */
static uint64_t walk_openings(const struct game_index *index, uint64_t pairing,
                              const struct game_key *key, struct index_search search)
{
    uint64_t opening = mix(pairing + 4, key->start_hash);

    for (size_t i = 0; visit(index, opening, search) >= GAMES_PER_KEY && i < key->moves.len; i++)
        opening = mix(opening, (unsigned char)key->moves.data[i]);
    return opening;
}

bool game_index_add(struct game_index *index, uint64_t pairing, const struct game_evidence *game,
                    int number)
{
    uint64_t keys[MAX_FEATURES + 1];

    if (!is_full(index, random_mix(pairing), GAMES_PER_PAIRING))
        return insert(index, random_mix(pairing), number);

    size_t count = list_features(pairing, game, keys);
    keys[count++] = walk_openings(index, pairing, &game->key, (struct index_search){0});
    for (size_t i = 0; i < count; i++)
        if (!is_full(index, keys[i], GAMES_PER_KEY) && !insert(index, keys[i], number))
            return false;
    return true;
}

void game_index_search(const struct game_index *index, uint64_t pairing,
                       const struct game_evidence *game, void (*offer)(int number, void *context),
                       void *context)
{
    const struct index_search search = {offer, context};
    uint64_t keys[MAX_FEATURES];

    if (visit(index, random_mix(pairing), search) < GAMES_PER_PAIRING)
        return;

    size_t count = list_features(pairing, game, keys);
    for (size_t i = 0; i < count; i++)
        visit(index, keys[i], search);
    walk_openings(index, pairing, &game->key, search);
}

void game_index_free(struct game_index *index)
{
    free(index->slots);
    *index = (struct game_index){0};
}
