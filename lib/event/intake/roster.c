#include "lib/event/intake/roster.h"

#include <stdlib.h>

#include "lib/base/array.h"

void roster_free(struct roster *r)
{
    free(r->spellings);
    free(r->people);
    free(r->aliases);
    intern_free(&r->known);
    intern_free(&r->strings);
    intern_free(&r->rivalries);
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
    if (!ARRAY_RESERVE(r->aliases, r->alias_capacity, r->alias_count + 1)) {
        r->failed = true;
        return;
    }
    r->aliases[r->alias_count++] =
        (struct alias){name_keys(spelling), roster_string(r, name_trim(spelling)),
                       roster_string(r, name_trim(name))};
}

static void apply_alias(const struct roster *r, struct spelling *spelling)
{
    const struct alias *found = NULL;

    for (size_t i = 0; i < r->alias_count; i++) {
        const struct alias *alias = &r->aliases[i];

        if (alias->spelling == spelling->name ||
            (!found && names_alike(&alias->keys, &spelling->keys)))
            found = alias;
    }
    if (found) {
        spelling->name = found->name;
        spelling->keys = name_keys(slice_of(found->name));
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
            .keys = name_keys(player->name),
            .origin = origin,
        };
        apply_alias(r, &r->spellings[number]);
    }
    return &r->spellings[number];
}

void roster_list(struct roster *r, const struct event_player *player)
{
    struct reported_player reported = {.name = slice_of(player->name), .id = slice_of(player->id)};

    buffer_clear(&r->key);
    buffer_add_int(&r->key, (int64_t)r->count);

    struct spelling *spelling = spelling_for_key(r, &reported, (struct origin){0});
    if (spelling)
        spelling->listed = player;
}

int roster_add(struct roster *r, const struct reported_player *player, struct origin origin,
               struct occasion occasion)
{
    buffer_clear(&r->key);
    buffer_add(&r->key, player->name);
    buffer_add_char(&r->key, '\0');
    buffer_add(&r->key, player->id);
    buffer_add_char(&r->key, '\0');
    buffer_add(&r->key, player->team);
    if (player->number)
        buffer_printf(&r->key, "\t%d", player->number);

    struct spelling *spelling = spelling_for_key(r, player, origin);
    if (!spelling)
        return NOBODY;
    if (spelling->uses++ == 0 || (!spelling->rating && player->rating))
        spelling->occasion = occasion;
    if (!spelling->rating)
        spelling->rating = player->rating;
    if (player->title.len && !*spelling->title && !name_is_unknown(player->title))
        spelling->title = roster_string(r, name_trim(player->title));
    if (player->federation.len && !*spelling->federation && !name_is_unknown(player->federation))
        spelling->federation = roster_string(r, name_trim(player->federation));
    return (int)(spelling - r->spellings);
}

void roster_keep_apart(struct roster *r, int a, int b)
{
    struct rivalry rivalry = {MIN(a, b), MAX(a, b)};

    if (intern_add(&r->rivalries, (struct slice){(const char *)&rivalry, sizeof(rivalry)}) ==
        INTERN_NONE)
        r->failed = true;
}

static int family_of(struct roster *r, int spelling)
{
    struct spelling *all = r->spellings;

    while (all[spelling].family != spelling)
        spelling = all[spelling].family = all[all[spelling].family].family;
    return spelling;
}

struct clue {
    uint64_t key;
    int spelling;
};

static int by_key(const void *left, const void *right)
{
    const struct clue *a = left, *b = right;

    return (a->key > b->key) - (a->key < b->key);
}

void roster_find_families(struct roster *r)
{
    struct clue *clues = calloc((NAME_KEY_COUNT + 1) * r->count + 1, sizeof(*clues));
    size_t count = 0;

    if (!clues) {
        r->failed = true;
        return;
    }
    for (int i = 0; i < (int)r->count; i++) {
        struct spelling *spelling = &r->spellings[i];

        spelling->family = i;
        for (int k = 0; k < NAME_KEY_COUNT; k++) {
            if (k == 0 || spelling->keys.of[k] != spelling->keys.of[k - 1])
                clues[count++] = (struct clue){spelling->keys.of[k], i};
        }
        if (*spelling->id)
            clues[count++] = (struct clue){slice_hash(slice_of(spelling->id)), i};
    }
    qsort(clues, count, sizeof(*clues), by_key);
    for (size_t i = 1; i < count; i++) {
        if (clues[i].key != clues[i - 1].key)
            continue;

        int a = family_of(r, clues[i - 1].spelling), b = family_of(r, clues[i].spelling);
        r->spellings[MAX(a, b)].family = MIN(a, b);
    }
    for (int i = 0; i < (int)r->count; i++)
        r->spellings[i].family = family_of(r, i);
    free(clues);
}
