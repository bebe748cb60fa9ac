/* Finding a known player by what somebody wrote: a number, a FIDE id, a name or a part of one. */
#ifndef LIB_EVENT_INTAKE_LOOKUP_H
#define LIB_EVENT_INTAKE_LOOKUP_H

#include "lib/base/finding.h"
#include "lib/event/event.h"
#include "lib/event/intake/name.h"

enum {
    LOOKUP_MAX_FITS = 16
};

/* The kinds of fit, from the loosest. */
enum fit {
    FIT_NONE,
    FIT_PART, /* a surname, initials, or a name that a report file cut short */
    FIT_ALIKE,
    FIT_NAME,
    FIT_ID,
    FIT_NUMBER,
};

/* The players who fit best, as indexes. */
struct fits {
    enum fit fit;
    int count;
    int players[LOOKUP_MAX_FITS];
};

struct lookup {
    const struct event_player *players;
    size_t count;
    struct name_keys *keys;
};

/* Borrows the players. False when out of memory; the lookup is to be freed either way. */
bool lookup_init(struct lookup *lookup, const struct event_player *players, size_t count);
void lookup_free(struct lookup *lookup);

/* `id` may be empty and `number` 0. A number fits nobody when the name is another player's. */
struct fits lookup_find(const struct lookup *lookup, struct slice name, struct slice id,
                        int number);

/* Says why `fits`, found for `name`, is not exactly one player. Always false. */
bool lookup_refuse(const struct lookup *lookup, struct slice name, const struct fits *fits,
                   struct finding *why);

/* The one player whom `text` means, or NULL with the cause in *why. */
const struct event_player *players_lookup(const struct event_player *players, size_t count,
                                          struct slice text, struct finding *why);

#endif
