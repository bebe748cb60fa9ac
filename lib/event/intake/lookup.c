#include "lib/event/intake/lookup.h"

#include <stdlib.h>

#include "lib/base/text.h"

enum {
    CUT_NAME_BYTES = 30 /* a report's column holds 33, less a character that did not fit */
};

bool lookup_init(struct lookup *lookup, const struct event_player *players, size_t count)
{
    *lookup = (struct lookup){players, count, calloc(count + 1, sizeof(*lookup->keys))};
    for (size_t i = 0; lookup->keys && i < count; i++)
        lookup->keys[i] = name_keys(slice_of(players[i].name));
    return lookup->keys != NULL;
}

void lookup_free(struct lookup *lookup)
{
    free(lookup->keys);
}

static void offer(struct fits *fits, enum fit fit, size_t player)
{
    if (fit > fits->fit)
        *fits = (struct fits){.fit = fit};
    if (fit == fits->fit && fit != FIT_NONE && fits->count < LOOKUP_MAX_FITS)
        fits->players[fits->count++] = (int)player;
}

static bool ids_differ(const struct event_player *player, struct slice id)
{
    struct slice own = id.len ? id_trim(slice_of(player->id)) : id;

    return own.len && !slice_equal(own, id);
}

static bool fits_in_part(const struct event_player *player, struct slice name)
{
    struct slice own = slice_of(player->name);

    return name_abbreviates(name, own) || name_abbreviates(own, name) ||
           (own.len >= CUT_NAME_BYTES && slice_starts(name, player->name));
}

static struct fits find_by_name(const struct lookup *lookup, struct slice name, struct slice id)
{
    struct name_keys keys = name_keys(name);
    struct fits fits = {0};

    for (size_t i = 0; i < lookup->count; i++) {
        const struct event_player *player = &lookup->players[i];

        if (id.len && slice_equal(id_trim(slice_of(player->id)), id))
            offer(&fits, FIT_ID, i);
        else if (names_alike(&keys, &lookup->keys[i]) && !ids_differ(player, id))
            offer(&fits, slice_is(name, player->name) ? FIT_NAME : FIT_ALIKE, i);
    }
    for (size_t i = 0; fits.fit <= FIT_PART && i < lookup->count; i++) {
        if (!ids_differ(&lookup->players[i], id) && fits_in_part(&lookup->players[i], name))
            offer(&fits, FIT_PART, i);
    }
    return fits;
}

struct fits lookup_find(const struct lookup *lookup, struct slice name, struct slice id, int number)
{
    int64_t numeral;
    bool numeric = slice_to_int(name, 1, INT32_MAX, &numeral);
    struct fits named = find_by_name(lookup, name, id_trim(numeric && !id.len ? name : id));
    struct fits numbered = {0};

    if (numeric && named.fit == FIT_PART)
        named = numbered;
    if (number == 0 && numeric && named.fit != FIT_NAME)
        number = (int)numeral;
    for (size_t i = 0; number && i < lookup->count; i++) {
        if (lookup->players[i].number == number)
            offer(&numbered, FIT_NUMBER, i);
    }
    if (numbered.count == 0)
        return named;
    if (numeric || named.fit <= FIT_PART)
        return numbered;
    for (int i = 0; i < named.count; i++) {
        if (named.players[i] == numbered.players[0])
            return numbered;
    }
    /* A late entry has moved the numbers since the sheet was made. */
    return named;
}

bool lookup_refuse(const struct lookup *lookup, struct slice name, const struct fits *fits,
                   struct finding *why)
{
    struct nearest nearest = {.word = name};

    if (fits->count > 1) {
        legacy_finding_set(why, FINDING_AMBIGUOUS_PLAYER, "'%.*s' could be", SLICE_ARG(name));
        for (int i = 0; i < fits->count; i++) {
            const struct event_player *player = &lookup->players[fits->players[i]];

            legacy_finding_append(why, "%s %s", i ? " or" : "", player->name);
            if (player->number)
                legacy_finding_append(why, " (no. %d)", player->number);
            else if (*player->id)
                legacy_finding_append(why, " (id %s)", player->id);
        }
        return false;
    }
    for (size_t i = 0; i < lookup->count; i++)
        nearest_offer(&nearest, lookup->players[i].name);
    if (nearest.name && slice_is(name, nearest.name))
        return legacy_finding_set(why, FINDING_UNKNOWN_PLAYER, "'%s' has another id in the event",
                                  nearest.name);
    legacy_finding_set(why, FINDING_UNKNOWN_PLAYER, "'%.*s' is none of the players",
                       SLICE_ARG(name));
    if (fits->count == 1)
        nearest.name = lookup->players[fits->players[0]].name;
    if (nearest.name)
        legacy_finding_append(why, "; did you mean '%s'?", nearest.name);
    return false;
}

const struct event_player *players_lookup(const struct event_player *players, size_t count,
                                          struct slice text, struct finding *why)
{
    const struct event_player *found = NULL;
    struct lookup lookup;

    text = name_trim(text);
    if (lookup_init(&lookup, players, count)) {
        struct fits fits = lookup_find(&lookup, text, (struct slice){0}, 0);

        if (fits.count == 1)
            found = &players[fits.players[0]];
        else
            lookup_refuse(&lookup, text, &fits, why);
    } else {
        finding_out_of_memory(why);
    }
    lookup_free(&lookup);
    return found;
}
