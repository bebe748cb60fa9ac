#include "lib/players/list_match.h"

struct decision {
    const struct sought_player *player;
    struct person known; /* the player, with what the entries taken so far add */
    struct list_match match;
};

/* Says whether a candidate is one of those in question. */
typedef bool candidate_test(const struct decision *d, const struct list_candidate *candidate);

static bool ids_differ(struct slice a, struct slice b)
{
    return a.len && b.len && !slice_equal(a, b);
}

static bool are_two_people(const struct rating_entry *a, const struct rating_entry *b)
{
    const struct person *x = &a->person, *y = &b->person;

    if (a->list == b->list)
        return !slice_equal(x->id, y->id) || !slice_equal(x->national_id, y->national_id) ||
               !slice_equal(x->name, y->name) || persons_differ(x, y) ||
               memcmp(a->ratings, b->ratings, sizeof(a->ratings)) != 0;
    if (x->id.len && y->id.len && a->list->has_unstated_id == b->list->has_unstated_id)
        return !slice_equal(x->id, y->id);
    return persons_differ(x, y);
}

static bool has_entry_from(const struct list_match *match, const struct rating_list *list)
{
    for (size_t i = 0; i < match->count; i++)
        if (match->entries[i]->list == list)
            return true;
    return false;
}

static bool has_id(const struct decision *d, const struct list_candidate *candidate)
{
    (void)d;
    return candidate->ground == CANDIDATE_SAME_ID;
}

static bool has_name(const struct decision *d, const struct list_candidate *candidate)
{
    return candidate->ground == CANDIDATE_SAME_NAME &&
           !has_entry_from(&d->match, candidate->entry.list) &&
           !persons_differ(&d->known, &candidate->entry.person);
}

static bool has_id_or_name(const struct decision *d, const struct list_candidate *candidate)
{
    return has_id(d, candidate) || has_name(d, candidate);
}

static bool has_other_id(const struct decision *d, const struct list_candidate *candidate)
{
    const struct person *listed = &candidate->entry.person;

    return ids_differ(d->known.id, listed->id) ||
           ids_differ(d->known.national_id, listed->national_id);
}

static bool fits_by_name(const struct decision *d, const struct list_candidate *candidate)
{
    return has_name(d, candidate) && !has_other_id(d, candidate);
}

/* An id that one of FIDE's lists has borne out says nothing against an id of unknown kind. */
static bool may_have_other_kind_of_id(const struct decision *d,
                                      const struct list_candidate *candidate)
{
    return has_name(d, candidate) && candidate->entry.list->has_unstated_id;
}

static bool is_inexact(const struct decision *d, const struct list_candidate *candidate)
{
    return candidate->ground > CANDIDATE_SAME_NAME && !has_other_id(d, candidate);
}

static bool has_any(const struct decision *d, candidate_test *test)
{
    for (size_t i = 0; i < d->player->count; i++)
        if (test(d, &d->player->candidates[i]))
            return true;
    return false;
}

static void add_candidate(struct list_match *match, const struct list_candidate *candidate)
{
    const struct rating_entry *entry = &candidate->entry;

    match->has_more_candidates |= candidate->has_more_like_it;
    for (size_t i = 0; i < match->candidate_count; i++) {
        const struct rating_entry *other = &match->candidates[i]->entry;

        if (slice_equal(entry->person.id, other->person.id) && !are_two_people(entry, other))
            return;
    }
    if (match->candidate_count == MAX_CANDIDATES_IN_LIST)
        match->has_more_candidates = true;
    else
        match->candidates[match->candidate_count++] = candidate;
}

/* Does nothing if no candidate passes the test. */
static void raise_doubt(struct decision *d, enum list_doubt doubt, candidate_test *test)
{
    for (enum candidate_ground ground = 0; ground < CANDIDATE_GROUND_COUNT; ground++) {
        for (size_t i = 0; i < d->player->count; i++) {
            const struct list_candidate *candidate = &d->player->candidates[i];

            if (candidate->ground == ground && test(d, candidate)) {
                add_candidate(&d->match, candidate);
                d->match.doubt = doubt;
            }
        }
    }
}

static enum list_doubt doubt_among(const struct decision *d, candidate_test *test)
{
    const struct list_candidate *candidates = d->player->candidates;
    enum list_doubt doubt = DOUBT_NONE;

    for (size_t i = 0; i < d->player->count; i++) {
        /* Of those that found no room, any may fit. */
        if (candidates[i].has_more_like_it && candidates[i].ground <= CANDIDATE_SAME_NAME &&
            test != has_id && !has_entry_from(&d->match, candidates[i].entry.list))
            return DOUBT_SEVERAL;
        if (!test(d, &candidates[i]))
            continue;
        if (candidates[i].entry.is_damaged)
            doubt = DOUBT_DAMAGED;
        for (size_t j = 0; j < i; j++)
            if (test(d, &candidates[j]) &&
                are_two_people(&candidates[i].entry, &candidates[j].entry))
                return DOUBT_SEVERAL;
    }
    return doubt;
}

static void learn(struct person *known, const struct rating_entry *entry)
{
    if (!known->id.len || entry->list->is_fide)
        known->id = entry->person.id;
    if (!known->national_id.len)
        known->national_id = entry->person.national_id;
    if (!known->born.year)
        known->born = entry->person.born;
}

/* Takes the candidates that pass the test, if they are all one person. */
static void take(struct decision *d, candidate_test *test)
{
    enum list_doubt doubt = doubt_among(d, test);
    struct list_match *match = &d->match;
    size_t first = match->count;

    if (doubt != DOUBT_NONE) {
        raise_doubt(d, doubt, test);
        return;
    }
    for (size_t i = 0; i < d->player->count && match->count < MAX_RATING_LISTS; i++) {
        const struct list_candidate *candidate = &d->player->candidates[i];

        if (test(d, candidate) && !has_entry_from(match, candidate->entry.list))
            match->entries[match->count++] = &candidate->entry;
    }
    for (size_t i = first; i < match->count; i++)
        learn(&d->known, match->entries[i]);
}

static bool is_rival_of_id(const struct decision *d, const struct list_candidate *candidate)
{
    return has_name(d, candidate) && has_other_id(d, candidate) &&
           !candidate->entry.list->has_unstated_id;
}

/* Brothers and sisters share a surname, and often have neighbouring ids. */
static bool has_id_as_another(const struct decision *d, const struct list_candidate *candidate)
{
    int year = d->known.born.year, listed_year = candidate->entry.person.born.year;

    if (!has_id(d, candidate))
        return false;
    if (candidate->likeness == NAMES_SHARE_A_WORD)
        return !year || year != listed_year || has_any(d, is_rival_of_id);
    return candidate->likeness == NAMES_OTHER ||
           (year && listed_year && year != listed_year && has_any(d, is_rival_of_id));
}

struct list_match list_match_decide(const struct sought_player *player)
{
    struct decision d = {player, player->person};

    if (has_any(&d, has_id_as_another)) {
        raise_doubt(&d, DOUBT_ID_OF_ANOTHER, has_id_or_name);
        return d.match;
    }
    take(&d, has_id);
    d.match.is_by_id = d.match.count != 0;
    if (!d.match.doubt)
        take(&d, fits_by_name);
    if (!d.match.doubt)
        raise_doubt(&d, DOUBT_OTHER_ID, d.match.count ? may_have_other_kind_of_id : has_name);
    if (!d.match.doubt && !d.match.count)
        raise_doubt(&d, DOUBT_NONE_EXACT, is_inexact);
    return d.match;
}

void list_match_withdraw(struct list_match *match, const struct sought_player *player)
{
    struct list_match withdrawn = {.doubt = DOUBT_CLAIMED_TWICE};

    for (size_t i = 0; i < player->count; i++)
        for (size_t j = 0; j < match->count; j++)
            if (match->entries[j] == &player->candidates[i].entry)
                add_candidate(&withdrawn, &player->candidates[i]);
    *match = withdrawn;
}
