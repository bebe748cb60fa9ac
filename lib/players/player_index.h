/*
 * Narrows a search among many players down to a few, by number, id, name or part of a name. What it
 * gives may include players who do not match, so the caller tests each. Private to this folder.
 */
#ifndef LIB_PLAYERS_PLAYER_INDEX_H
#define LIB_PLAYERS_PLAYER_INDEX_H

#include "lib/players/name.h"
#include "lib/players/player.h"

enum {
    SHORTLIST_PER_KEY = 16,
    SHORTLIST_SIZE = 160,
};

struct player_index {
    struct player_index_entry *entries;
    size_t count, capacity;
};

/* Indexes of players, rising and each once. Start it as all zeros. */
struct shortlist {
    int players[SHORTLIST_SIZE];
    int count;
};

/* Says whether a player is wanted. */
struct player_test {
    bool (*passes)(int player, const void *context);
    const void *context;
};

/* False when out of memory; the index is to be freed either way. */
bool player_index_init(struct player_index *index, const struct player *players, size_t count);
void player_index_free(struct player_index *index);

/* Each of these adds to *out. `id` is trimmed, or empty. */
void player_index_by_number(const struct player_index *index, int number, struct shortlist *out);

/* Those with that id, and those with a similar name whom no id of their own rules out. */
void player_index_by_name(const struct player_index *index, struct slice name, struct slice id,
                          struct shortlist *out);

/* Those that pass `test`, of all whose name may abbreviate `name` or be abbreviated by it. */
void player_index_by_part(const struct player_index *index, struct slice name,
                          struct player_test test, struct shortlist *out);

/* Some whose words begin most like those of `name`, which may be mistyped. */
void player_index_by_likeness(const struct player_index *index, struct slice name,
                              struct shortlist *out);

#endif
