#include "lib/players/roster.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/date.h"

void roster_free(struct roster *r)
{
    free(r->spellings);
    free(r->people);
    alias_table_free(&r->aliases);
    intern_free(&r->known);
    intern_free(&r->strings);
    intern_free(&r->distinct_pairs);
    buffer_free(&r->key);
}

const char *roster_string(struct roster *r, struct slice text)
{
    int number = intern_add(&r->strings, text);

    r->failed |= number == INTERN_NONE;
    return number == INTERN_NONE ? "" : r->strings.items[number].data;
}

void roster_alias(struct roster *r, struct slice spelling, struct slice name)
{
    const char *kept = roster_string(r, name_trim(name));

    r->failed |= !alias_table_add(&r->aliases, name_trim(spelling), kept);
}

static void apply_alias(struct roster *r, struct spelling *spelling)
{
    const char *name = alias_table_find(&r->aliases, slice_of(spelling->name));

    if (name) {
        spelling->name = name;
        spelling->keys = name_keys(slice_of(name));
    }
}

/* Finds or makes the spelling that r->key describes. */
static struct spelling *spelling_for_key(struct roster *r, const struct reported_player *player,
                                         struct origin origin)
{
    int number = INTERN_NONE;

    if (!r->key.failed && ARRAY_RESERVE(r->spellings, r->capacity, r->count + 1))
        number = intern_add(&r->known, buffer_slice(&r->key));
    if (number == INTERN_NONE) {
        r->failed = true;
        return NULL;
    }
    if ((size_t)number == r->count) {
        r->spellings[r->count++] = (struct spelling){
            .name = roster_string(r, player->name),
            .id = roster_string(r, id_trim(player->id)),
            .team = roster_string(r, name_trim(player->team)),
            .title = "",
            .federation = "",
            .number = player->number,
            .has_own_numbering = player->has_own_numbering,
            .keys = name_keys(player->name),
            .origin = origin,
        };
        apply_alias(r, &r->spellings[number]);
    }
    return &r->spellings[number];
}

void roster_list(struct roster *r, const struct player *player)
{
    struct reported_player reported = {.name = slice_of(player->name), .id = slice_of(player->id)};

    buffer_clear(&r->key);
    buffer_add_int(&r->key, (int64_t)r->count);

    struct spelling *spelling = spelling_for_key(r, &reported, (struct origin){0});
    if (spelling)
        spelling->listed = player;
}

static void start_key(struct roster *r, const struct reported_player *player)
{
    buffer_clear(&r->key);
    buffer_add(&r->key, player->name);
    buffer_add_char(&r->key, '\0');
    buffer_add(&r->key, player->id);
    buffer_add_char(&r->key, '\0');
    buffer_add(&r->key, player->team);
    if (player->number)
        buffer_printf(&r->key, "\t%d", player->number);
}

static int use_spelling(struct roster *r, const struct reported_player *player,
                        struct origin origin, struct event_and_year seen_at)
{
    struct spelling *spelling = spelling_for_key(r, player, origin);

    if (!spelling)
        return NOBODY;
    if (spelling->uses++ == 0 || (!spelling->rating && player->rating))
        spelling->seen_at = seen_at;
    if (!spelling->rating)
        spelling->rating = player->rating;
    if (player->title.len && !*spelling->title && !name_is_unknown(player->title))
        spelling->title = roster_string(r, name_trim(player->title));
    if (player->federation.len && !*spelling->federation && !name_is_unknown(player->federation))
        spelling->federation = roster_string(r, name_trim(player->federation));
    return (int)(spelling - r->spellings);
}

int roster_add(struct roster *r, const struct reported_player *player, struct origin origin,
               struct event_and_year seen_at)
{
    start_key(r, player);
    return use_spelling(r, player, origin, seen_at);
}

int roster_add_entrant(struct roster *r, const struct player *player, size_t serial,
                       struct origin origin, struct event_and_year seen_at)
{
    const struct reported_player reported = {.name = slice_of(player->name),
                                             .id = slice_of(player->id),
                                             .team = slice_of(player->club),
                                             .rating = player->rating};
    struct date born;
    int born_year = date_parse(slice_of(player->born), &born) ? born.year : 0;

    start_key(r, &reported);
    buffer_printf(&r->key, "\n%d %zu", born_year, serial);

    int spelling = use_spelling(r, &reported, origin, seen_at);
    if (spelling != NOBODY)
        r->spellings[spelling].born_year = born_year;
    return spelling;
}

void roster_keep_apart(struct roster *r, int a, int b)
{
    struct spelling_pair pair = {MIN(a, b), MAX(a, b)};

    if (intern_add(&r->distinct_pairs, (struct slice){(const char *)&pair, sizeof(pair)}) ==
        INTERN_NONE)
        r->failed = true;
}

static int group_of(struct roster *r, int spelling)
{
    struct spelling *all = r->spellings;

    while (all[spelling].group != spelling)
        spelling = all[spelling].group = all[all[spelling].group].group;
    return spelling;
}

struct spelling_key {
    uint64_t key;
    int spelling;
};

static int by_key(const void *left, const void *right)
{
    const struct spelling_key *a = left, *b = right;

    return (a->key > b->key) - (a->key < b->key);
}

void roster_group_similar(struct roster *r)
{
    struct spelling_key *entries = calloc((NAME_KEY_COUNT + 1) * r->count + 1, sizeof(*entries));
    size_t count = 0;

    if (!entries) {
        r->failed = true;
        return;
    }
    for (int i = 0; i < (int)r->count; i++) {
        struct spelling *spelling = &r->spellings[i];

        spelling->group = i;
        for (int k = 0; k < NAME_KEY_COUNT; k++) {
            if (k == 0 || spelling->keys.of[k] != spelling->keys.of[k - 1])
                entries[count++] = (struct spelling_key){spelling->keys.of[k], i};
        }
        if (*spelling->id)
            entries[count++] = (struct spelling_key){slice_hash(slice_of(spelling->id)), i};
    }
    qsort(entries, count, sizeof(*entries), by_key);
    for (size_t i = 1; i < count; i++) {
        if (entries[i].key != entries[i - 1].key)
            continue;

        int a = group_of(r, entries[i - 1].spelling), b = group_of(r, entries[i].spelling);
        r->spellings[MAX(a, b)].group = MIN(a, b);
    }
    for (int i = 0; i < (int)r->count; i++)
        r->spellings[i].group = group_of(r, i);
    free(entries);
}
