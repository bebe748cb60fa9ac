/* Other spellings of names, as the user gives them. All zeros is an empty table. */
#ifndef LIB_PLAYERS_ALIAS_TABLE_H
#define LIB_PLAYERS_ALIAS_TABLE_H

#include "lib/base/intern.h"

struct alias_table {
    struct name_alias *items;
    size_t count, capacity;
    struct intern keys; /* each spelling's text, and its name keys */
    int *by_key;        /* indexes into `items` */
    size_t key_capacity;
};

/* `spelling`, or any similar name, stands for `name`, which is borrowed. False for memory. */
bool alias_table_add(struct alias_table *table, struct slice spelling, const char *name);

/*
 * The name that `spelling` stands for, or NULL. An alias of that name is followed in turn, unless
 * the aliases lead round in a circle. Add all of them before the first call.
 */
const char *alias_table_find(struct alias_table *table, struct slice spelling);

/* Follows every alias now. Finding then changes nothing, so that threads may share the table. */
void alias_table_follow_all(struct alias_table *table);

void alias_table_free(struct alias_table *table);

#endif
