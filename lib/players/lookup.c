#include "lib/players/lookup.h"

#include <stdlib.h>

#include "lib/base/text.h"

MESSAGE(MSG_LOOKUP_AMBIGUOUS, "'{name}' could be {choices}");
MESSAGE(MSG_LOOKUP_OR, " or {name}");
MESSAGE(MSG_LOOKUP_NUMBER, " (no. {number})");
MESSAGE(MSG_LOOKUP_ID, " (id {id})");
MESSAGE(MSG_LOOKUP_OTHER_ID, "'{name}' has another id in the event");
MESSAGE(MSG_LOOKUP_UNKNOWN, "'{name}' is none of the players");
MESSAGE(MSG_LOOKUP_SUGGESTION, "; did you mean '{name}'?");

enum {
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

/* Among many players, only the likeliest are compared letter by letter. */
static void offer_names(const struct player_lookup *lookup, struct nearest_word *nearest)
{
    struct shortlist list = {0};

    if (lookup->count > SHORTLIST_SIZE)
        player_index_by_likeness(&lookup->index, nearest->word, &list);
    else
        for (; (size_t)list.count < lookup->count; list.count++)
            list.players[list.count] = list.count;
    for (int at = 0; at < list.count; at++)
        nearest_offer(nearest, lookup->players[list.players[at]].name);
}

bool lookup_explain_failure(const struct player_lookup *lookup, struct slice name,
                            const struct player_candidates *candidates, struct finding *why)
{
    struct nearest_word nearest = {.word = name};

    if (candidates->count > 1) {
        struct message choices = {0};

        for (int i = 0; i < candidates->count; i++)
            add_choice(&choices, &lookup->players[candidates->players[i]]);
        return finding_set(why, FINDING_AMBIGUOUS_PLAYER, MSG_LOOKUP_AMBIGUOUS, name, &choices);
    }
    offer_names(lookup, &nearest);
    if (nearest.name && slice_is(name, nearest.name))
        return finding_set(why, FINDING_UNKNOWN_PLAYER, MSG_LOOKUP_OTHER_ID, nearest.name);
    finding_set(why, FINDING_UNKNOWN_PLAYER, MSG_LOOKUP_UNKNOWN, name);
    if (candidates->count == 1)
        nearest.name = lookup->players[candidates->players[0]].name;
    if (nearest.name)
        finding_append(why, MSG_LOOKUP_SUGGESTION, nearest.name);
    return nearest.name != NULL;
}

const struct player *lookup_one(const struct player *players, size_t count, struct slice text,
                                struct finding *why)
{
    const struct player *found = NULL;
    struct player_lookup lookup;

    text = name_trim(text);
    if (lookup_init(&lookup, players, count)) {
        struct player_candidates candidates = lookup_find(&lookup, text, (struct slice){0}, 0);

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
