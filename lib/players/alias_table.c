#include "lib/players/alias_table.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/players/name.h"

enum {
    NO_ALIAS = -1
};

struct name_alias {
    const char *name;
    const char *last_name; /* at the end of the chain; NULL until that has been followed */
    int next;              /* the alias of `name`, once `is_visited` */
    bool is_visited;
};

static struct slice bytes_of(const uint64_t *key)
{
    return (struct slice){(const char *)key, sizeof(*key)};
}

static bool set_key(struct alias_table *table, struct slice key, bool replaces)
{
    size_t known = table->keys.count;
    int number = intern_add(&table->keys, key);

    if (number == INTERN_NONE || !ARRAY_RESERVE(table->by_key, table->key_capacity, known + 1))
        return false;
    if (replaces || table->keys.count > known)
        table->by_key[number] = (int)table->count - 1;
    return true;
}

/* Of two aliases for the very same spelling the last holds, and for a similar one the first. */
bool alias_table_add(struct alias_table *table, struct slice spelling, const char *name)
{
    struct name_keys keys = name_keys(spelling);
    bool added = ARRAY_RESERVE(table->items, table->capacity, table->count + 1);

    if (added)
        table->items[table->count++] = (struct name_alias){name};
    for (int i = 0; added && i < NAME_KEY_COUNT; i++)
        added = set_key(table, bytes_of(&keys.of[i]), false);
    added = added && set_key(table, spelling, true);
    if (!added)
        alias_table_free(table);
    return added;
}

static int find_alias(const struct alias_table *table, struct slice spelling)
{
    int number = intern_find(&table->keys, spelling), found = NO_ALIAS;

    if (number != INTERN_NONE)
        return table->by_key[number];

    struct name_keys keys = name_keys(spelling);
    for (int i = 0; i < NAME_KEY_COUNT; i++) {
        number = intern_find(&table->keys, bytes_of(&keys.of[i]));
        if (number != INTERN_NONE && (found == NO_ALIAS || table->by_key[number] < found))
            found = table->by_key[number];
    }
    return found;
}

/* Each alias is followed once, so a long chain costs no more than its length. */
static void follow_chain(struct alias_table *table, int first)
{
    struct name_alias *items = table->items;
    int at = first;

    while (!items[at].is_visited) {
        items[at].is_visited = true;
        items[at].next = find_alias(table, slice_of(items[at].name));
        if (items[at].next == NO_ALIAS || items[at].next == at)
            items[at].last_name = items[at].name;
        else
            at = items[at].next;
    }
    for (int circle = at; !items[circle].last_name; circle = items[circle].next)
        items[circle].last_name = items[circle].name;
    for (; !items[first].last_name; first = items[first].next)
        items[first].last_name = items[at].last_name;
}

const char *alias_table_find(struct alias_table *table, struct slice spelling)
{
    int alias = table->count ? find_alias(table, spelling) : NO_ALIAS;

    if (alias == NO_ALIAS)
        return NULL;
    follow_chain(table, alias);
    return table->items[alias].last_name;
}

void alias_table_follow_all(struct alias_table *table)
{
    for (size_t i = 0; i < table->count; i++)
        follow_chain(table, (int)i);
}

void alias_table_free(struct alias_table *table)
{
    free(table->items);
    free(table->by_key);
    intern_free(&table->keys);
    *table = (struct alias_table){0};
}
