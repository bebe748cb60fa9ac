/* Finding a known player by what somebody wrote: a number, a FIDE id, a name or a part of one. */
#ifndef LIB_PLAYERS_LOOKUP_H
#define LIB_PLAYERS_LOOKUP_H

#include "lib/base/finding.h"
#include "lib/players/player_index.h"

enum {
    LOOKUP_MAX_CANDIDATES = 16
};

/* How well a text matches a player, from the worst. */
enum match_quality {
    QUALITY_NONE,
    QUALITY_PARTIAL_NAME, /* a surname, initials, or a name that a report file cut short */
    QUALITY_SIMILAR_NAME,
    QUALITY_SAME_NAME,
    QUALITY_SAME_ID,
    QUALITY_SAME_NUMBER,
};

/* The players who match best, as indexes. */
struct player_candidates {
    enum match_quality quality;
    int count;
    int players[LOOKUP_MAX_CANDIDATES];
};

struct player_lookup {
    const struct player *players;
    size_t count;
    struct name_keys *keys;
    struct player_index index;
    bool compares_all; /* set for one name that was typed: a slip then gets all the nearest names */
};

/* Borrows the players. False when out of memory; the lookup is to be freed either way. */
bool lookup_init(struct player_lookup *lookup, const struct player *players, size_t count);
void lookup_free(struct player_lookup *lookup);

/* `id` may be empty and `number` 0. A number matches nobody when the name is another player's. */
struct player_candidates lookup_find(const struct player_lookup *lookup, struct slice name,
                                     struct slice id, int number);

/* Says why `candidates`, found for `name`, are not one player. True if that suggests a name. */
bool lookup_explain_failure(const struct player_lookup *lookup, struct slice name,
                            const struct player_candidates *candidates, struct finding *why);

/* The one player whom `text` means, or NULL with the cause in *why. */
const struct player *lookup_one(const struct player *players, size_t count, struct slice text,
                                struct finding *why);

#endif
