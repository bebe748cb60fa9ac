#include "lib/players/lookup.h"

#include <stdio.h>
#include <stdlib.h>

#include "lib/base/text.h"

MESSAGE(MSG_LOOKUP_AMBIGUOUS, "'{name}' could be {choices}");
MESSAGE(MSG_LOOKUP_OR, " or {name}");
MESSAGE(MSG_LOOKUP_NUMBER, " (no. {number})");
MESSAGE(MSG_LOOKUP_ID, " (id {id})");
MESSAGE(MSG_LOOKUP_OTHER_ID, "'{name}' has another id in the event");
MESSAGE(MSG_LOOKUP_UNKNOWN, "'{name}' is none of the players");
MESSAGE(MSG_LOOKUP_SUGGESTION, "; did you mean {names}?");
MESSAGE(MSG_LOOKUP_QUOTED, "'{name}'");

enum {
    MAX_SUGGESTIONS = 3,
    CUT_NAME_BYTES = 30 /* a report's column holds 33, less a character that did not fit */
};

/* What somebody wrote. */
struct player_query {
    const struct player *players;
    struct slice name, id;
};

bool lookup_init(struct player_lookup *lookup, const struct player *players, size_t count)
{
    *lookup = (struct player_lookup){players, count, calloc(count + 1, sizeof(*lookup->keys))};
    for (size_t i = 0; lookup->keys && i < count; i++)
        lookup->keys[i] = name_keys(slice_of(players[i].name));
    return lookup->keys && player_index_init(&lookup->index, players, count);
}

void lookup_free(struct player_lookup *lookup)
{
    free(lookup->keys);
    player_index_free(&lookup->index);
}

static void add_candidate(struct player_candidates *candidates, enum match_quality quality,
                          int player)
{
    if (quality > candidates->quality)
        *candidates = (struct player_candidates){.quality = quality};
    if (quality == candidates->quality && quality != QUALITY_NONE &&
        candidates->count < LOOKUP_MAX_CANDIDATES)
        candidates->players[candidates->count++] = player;
}

static bool ids_differ(const struct player *player, struct slice id)
{
    struct slice own = id.len ? id_trim(slice_of(player->id)) : id;

    return own.len && !slice_equal(own, id);
}

static bool matches_in_part(int index, const void *context)
{
    const struct player_query *query = context;
    const struct player *player = &query->players[index];
    struct slice name = query->name, own = slice_of(player->name);

    if (ids_differ(player, query->id))
        return false;
    return name_abbreviates(name, own) || name_abbreviates(own, name) ||
           (own.len >= CUT_NAME_BYTES && slice_starts(name, player->name));
}

static struct player_candidates find_by_name(const struct player_lookup *lookup, struct slice name,
                                             struct slice id)
{
    struct name_keys keys = name_keys(name);
    struct player_candidates candidates = {0};
    struct shortlist list = {0};

    player_index_by_name(&lookup->index, name, id, &list);
    for (int at = 0; at < list.count; at++) {
        int i = list.players[at];
        const struct player *player = &lookup->players[i];

        if (id.len && slice_equal(id_trim(slice_of(player->id)), id))
            add_candidate(&candidates, QUALITY_SAME_ID, i);
        else if (names_alike(&keys, &lookup->keys[i]) && !ids_differ(player, id))
            add_candidate(&candidates,
                          slice_is(name, player->name) ? QUALITY_SAME_NAME : QUALITY_SIMILAR_NAME,
                          i);
    }
    if (candidates.count)
        return candidates;

    const struct player_query query = {lookup->players, name, id};
    list.count = 0;
    player_index_by_part(&lookup->index, name, (struct player_test){matches_in_part, &query},
                         &list);
    for (int at = 0; at < list.count; at++)
        add_candidate(&candidates, QUALITY_PARTIAL_NAME, list.players[at]);
    return candidates;
}

struct player_candidates lookup_find(const struct player_lookup *lookup, struct slice name,
                                     struct slice id, int number)
{
    int64_t numeral;
    bool numeric = slice_to_int(name, 1, INT32_MAX, &numeral);
    struct player_candidates named =
        find_by_name(lookup, name, id_trim(numeric && !id.len ? name : id));
    struct player_candidates numbered = {0};
    struct shortlist list = {0};

    if (numeric && named.quality == QUALITY_PARTIAL_NAME)
        named = numbered;
    if (number == 0 && numeric && named.quality != QUALITY_SAME_NAME)
        number = (int)numeral;
    if (number)
        player_index_by_number(&lookup->index, number, &list);
    for (int at = 0; at < list.count; at++)
        add_candidate(&numbered, QUALITY_SAME_NUMBER, list.players[at]);
    if (numbered.count == 0)
        return named;
    if (numeric || named.quality <= QUALITY_PARTIAL_NAME)
        return numbered;
    for (int i = 0; i < named.count; i++) {
        if (named.players[i] == numbered.players[0])
            return numbered;
    }
    /* A late entry has moved the numbers since the sheet was made. */
    return named;
}

static void add_choice(struct message *choices, const struct player *player)
{
    message_append(choices, message_is_empty(choices) ? MSG_VERBATIM : MSG_LOOKUP_OR, player->name);
    if (player->number)
        message_append(choices, MSG_LOOKUP_NUMBER, player->number);
    else if (*player->id)
        message_append(choices, MSG_LOOKUP_ID, player->id);
}

/* The nearest first. */
struct near_names {
    struct nearest_word items[MAX_SUGGESTIONS];
    size_t count;
};

/* Somebody who types one word is compared with each word of the name, too. */
static struct nearest_word compare_name(struct slice typed, const char *name)
{
    struct nearest_word whole = {typed}, part = {typed};
    struct slice rest = slice_of(name);

    nearest_offer(&whole, name);
    for (struct slice word; slice_word(&rest, &word);) {
        char text[NAME_MAX_FOLDED];

        word.len -= slice_ends(word, ",");
        snprintf(text, sizeof(text), "%.*s", SLICE_ARG(word));
        part.name = NULL;
        nearest_offer(&part, text);
        if (part.name && (!whole.name || part.distance < whole.distance))
            whole = (struct nearest_word){typed, name, part.distance};
    }
    return whole;
}

static void offer_name(struct near_names *near, struct slice typed, const char *name)
{
    struct nearest_word offered = compare_name(typed, name);
    size_t place = 0;

    while (place < near->count && near->items[place].distance <= offered.distance)
        place++;
    if (!offered.name || place == MAX_SUGGESTIONS)
        return;
    near->count += near->count < MAX_SUGGESTIONS;
    for (size_t i = near->count - 1; i > place; i--)
        near->items[i] = near->items[i - 1];
    near->items[place] = offered;
}

/* Among very many players, only the likeliest are compared letter by letter. */
static struct near_names find_near_names(const struct player_lookup *lookup, struct slice typed)
{
    struct near_names near = {0};
    struct shortlist list = {0};

    if (lookup->count > SHORTLIST_SIZE && !lookup->compares_all) {
        player_index_by_likeness(&lookup->index, typed, &list);
        for (int at = 0; at < list.count; at++)
            offer_name(&near, typed, lookup->players[list.players[at]].name);
        return near;
    }
    for (size_t i = 0; i < lookup->count; i++)
        offer_name(&near, typed, lookup->players[i].name);
    return near;
}

bool lookup_explain_failure(const struct player_lookup *lookup, struct slice name,
                            const struct player_candidates *candidates, struct finding *why)
{
    struct message choices = {0};

    if (candidates->count > 1) {
        for (int i = 0; i < candidates->count; i++)
            add_choice(&choices, &lookup->players[candidates->players[i]]);
        return finding_set(why, FINDING_AMBIGUOUS_PLAYER, MSG_LOOKUP_AMBIGUOUS, name, &choices);
    }

    struct near_names near = find_near_names(lookup, name);
    if (near.count && slice_is(name, near.items[0].name))
        return finding_set(why, FINDING_UNKNOWN_PLAYER, MSG_LOOKUP_OTHER_ID, near.items[0].name);
    finding_set(why, FINDING_UNKNOWN_PLAYER, MSG_LOOKUP_UNKNOWN, name);
    if (candidates->count == 1)
        near = (struct near_names){{{name, lookup->players[candidates->players[0]].name}}, 1};
    if (!lookup->compares_all && near.count)
        near.count = 1;
    for (size_t i = 0; i < near.count; i++)
        message_append_item(&choices, LIST_OR, i, near.count,
                            MESSAGE_OF(MSG_LOOKUP_QUOTED, near.items[i].name));
    if (near.count)
        finding_append(why, MSG_LOOKUP_SUGGESTION, &choices);
    return near.count != 0;
}

const struct player *lookup_one(const struct player *players, size_t count, struct slice text,
                                struct finding *why)
{
    const struct player *found = NULL;
    struct player_lookup lookup;

    text = name_trim(text);
    if (lookup_init(&lookup, players, count)) {
        struct player_candidates candidates = lookup_find(&lookup, text, (struct slice){0}, 0);

        lookup.compares_all = true;
        if (candidates.count == 1)
            found = &players[candidates.players[0]];
        else
            lookup_explain_failure(&lookup, text, &candidates, why);
    } else {
        finding_out_of_memory(why);
    }
    lookup_free(&lookup);
    return found;
}
