/* One sorted array of keys, each a hash of something that a player has, and of what that is. */
#include "lib/players/player_index.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/random.h"

enum index_key_type {
    KEY_NUMBER,
    KEY_ID,
    KEY_NAME_WITHOUT_ID, /* the text, and each name key */
    KEY_NAME_WITH_ID,
    KEY_PREFIX,      /* each beginning of each word */
    KEY_RAREST_WORD, /* the one word of the name that begins the fewest others */
};

enum {
    MAX_LIKE_WORDS = 4,
    MAX_TESTED_PER_KEY = 200, /* only namesakes are so many, and this keeps the time linear */
};

struct player_index_entry {
    uint64_t key;
    int player;
};

struct entry_range {
    const struct player_index_entry *first;
    size_t count;
};

static uint64_t key_of(enum index_key_type type, uint64_t value)
{
    return random_mix(random_mix(value) + type);
}

static bool add(struct player_index *index, enum index_key_type type, uint64_t value, size_t player)
{
    if (!ARRAY_RESERVE(index->entries, index->capacity, index->count + 1))
        return false;
    index->entries[index->count++] = (struct player_index_entry){key_of(type, value), (int)player};
    return true;
}

static int by_key_and_player(const void *left, const void *right)
{
    const struct player_index_entry *a = left, *b = right;

    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : a->player - b->player;
}

static void sort_entries(struct player_index *index)
{
    size_t kept = 0;

    if (index->count)
        qsort(index->entries, index->count, sizeof(*index->entries), by_key_and_player);
    for (size_t i = 0; i < index->count; i++)
        if (kept == 0 || by_key_and_player(&index->entries[kept - 1], &index->entries[i]) != 0)
            index->entries[kept++] = index->entries[i];
    index->count = kept;
}

/* How many entries have a lower key; with `inclusive`, or the same. */
static size_t count_below(const struct player_index *index, uint64_t key, bool inclusive)
{
    size_t low = 0, high = index->count;

    while (low < high) {
        size_t middle = low + (high - low) / 2;
        uint64_t found = index->entries[middle].key;

        if (found < key || (inclusive && found == key))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static struct entry_range find(const struct player_index *index, enum index_key_type type,
                               uint64_t value)
{
    size_t first = count_below(index, key_of(type, value), false);
    size_t end = count_below(index, key_of(type, value), true);

    return first < end ? (struct entry_range){&index->entries[first], end - first}
                       : (struct entry_range){0};
}

/* The whole word that begins the fewest players' words; NULL for a name without words. */
static const struct word_prefix *rarest_word(const struct player_index *index,
                                             const struct name_prefixes *prefixes)
{
    const struct word_prefix *rarest = NULL;
    size_t fewest = SIZE_MAX;

    for (size_t i = 0; i < prefixes->count; i++) {
        const struct word_prefix *prefix = &prefixes->of[i];
        size_t count = prefix->is_word ? find(index, KEY_PREFIX, prefix->hash).count : SIZE_MAX;

        if (count < fewest) {
            rarest = prefix;
            fewest = count;
        }
    }
    return rarest;
}

static bool add_player(struct player_index *index, const struct player *player, size_t at)
{
    struct slice name = slice_of(player->name), id = id_trim(slice_of(player->id));
    enum index_key_type name_type = id.len ? KEY_NAME_WITH_ID : KEY_NAME_WITHOUT_ID;
    struct name_keys keys = name_keys(name);
    struct name_prefixes prefixes;
    bool added = add(index, KEY_NUMBER, (uint64_t)player->number, at) &&
                 add(index, name_type, slice_hash(name), at) &&
                 (!id.len || add(index, KEY_ID, slice_hash(id), at));

    for (int i = 0; added && i < NAME_KEY_COUNT; i++)
        added = add(index, name_type, keys.of[i], at);
    name_list_prefixes(name, &prefixes);
    for (size_t i = 0; added && i < prefixes.count; i++)
        added = add(index, KEY_PREFIX, prefixes.of[i].hash, at);
    return added;
}

bool player_index_init(struct player_index *index, const struct player *players, size_t count)
{
    struct name_prefixes prefixes;
    bool added = true;

    *index = (struct player_index){0};
    for (size_t i = 0; added && i < count; i++)
        added = add_player(index, &players[i], i);
    sort_entries(index);

    size_t sorted = index->count;
    for (size_t i = 0; added && i < count; i++) {
        name_list_prefixes(slice_of(players[i].name), &prefixes);

        const struct word_prefix *word =
            rarest_word(&(struct player_index){index->entries, sorted}, &prefixes);
        added = !word || add(index, KEY_RAREST_WORD, word->hash, i);
    }
    sort_entries(index);
    return added;
}

void player_index_free(struct player_index *index)
{
    free(index->entries);
}

static void shortlist_add(struct shortlist *list, int player)
{
    int at = list->count;

    while (at && list->players[at - 1] > player)
        at--;
    if (list->count == SHORTLIST_SIZE || (at && list->players[at - 1] == player))
        return;
    memmove(&list->players[at + 1], &list->players[at], (size_t)(list->count++ - at) * sizeof(int));
    list->players[at] = player;
}

/* The first few that pass the test, which may be all zeros. */
static void take(struct entry_range range, struct player_test test, struct shortlist *out)
{
    size_t count = MIN(range.count, (size_t)MAX_TESTED_PER_KEY);

    for (size_t i = 0, taken = 0; i < count && taken < SHORTLIST_PER_KEY; i++) {
        if (test.passes && !test.passes(range.first[i].player, test.context))
            continue;
        shortlist_add(out, range.first[i].player);
        taken++;
    }
}

static void take_first(struct entry_range range, struct shortlist *out)
{
    take(range, (struct player_test){0}, out);
}

void player_index_by_number(const struct player_index *index, int number, struct shortlist *out)
{
    take_first(find(index, KEY_NUMBER, (uint64_t)number), out);
}

void player_index_by_name(const struct player_index *index, struct slice name, struct slice id,
                          struct shortlist *out)
{
    enum index_key_type last = id.len ? KEY_NAME_WITHOUT_ID : KEY_NAME_WITH_ID;
    struct name_keys keys = name_keys(name);

    if (id.len)
        take_first(find(index, KEY_ID, slice_hash(id)), out);
    for (enum index_key_type type = KEY_NAME_WITHOUT_ID; type <= last; type++) {
        take_first(find(index, type, slice_hash(name)), out);
        for (int i = 0; i < NAME_KEY_COUNT; i++)
            take_first(find(index, type, keys.of[i]), out);
    }
}

/* Every word of the shorter name begins a word of the other, so its rarest does too. */
void player_index_by_part(const struct player_index *index, struct slice name,
                          struct player_test test, struct shortlist *out)
{
    struct name_prefixes prefixes;

    name_list_prefixes(name, &prefixes);

    const struct word_prefix *word = rarest_word(index, &prefixes);
    if (word)
        take(find(index, KEY_PREFIX, word->hash), test, out);
    for (size_t i = 0; i < prefixes.count; i++)
        take(find(index, KEY_RAREST_WORD, prefixes.of[i].hash), test, out);
}

void player_index_by_likeness(const struct player_index *index, struct slice name,
                              struct shortlist *out)
{
    struct entry_range longest = {0};
    struct name_prefixes prefixes;

    take_first(find(index, KEY_NAME_WITH_ID, slice_hash(name)), out);
    name_list_prefixes(name, &prefixes);
    for (size_t i = 0, words = 0; i < prefixes.count && words < MAX_LIKE_WORDS; i++) {
        struct entry_range range = find(index, KEY_PREFIX, prefixes.of[i].hash);

        longest = range.count ? range : longest;
        if (prefixes.of[i].is_word) {
            take_first(longest, out);
            longest.count = 0;
            words++;
        }
    }
}
