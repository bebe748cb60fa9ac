/*
 * Decides which spellings are one person. Within a group of similar ones, they are joined by FIDE
 * id, then by the very same name, then by a similar name. Two are never joined if something shows
 * them to be different people, or if a spelling could belong to either of two people.
 */
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/bits.h"
#include "lib/players/roster.h"

MESSAGE(MSG_SPELLING_MERGED, "'{spelling}' is taken for '{name}'");
MESSAGE(MSG_SPELLING_MERGED_BY_ID, "'{spelling}' is taken for '{name}', who has the same id");
MESSAGE(MSG_SPELLING_AMBIGUOUS,
        "'{spelling}' fits more than one player and gets a row of its own; an id or an alias "
        "would settle it");
MESSAGE(MSG_SPELLINGS_DISTINCT, "'{first}' and '{second}' are taken for two players: {reason}");
MESSAGE(MSG_DISTINCT_BOTH_LISTED, "both are on the list");
MESSAGE(MSG_DISTINCT_IDS, "their ids differ");
MESSAGE(MSG_DISTINCT_NUMBERS, "their numbers differ");
MESSAGE(MSG_DISTINCT_GAMES, "they meet, or play in the same round");
MESSAGE(MSG_DISTINCT_BORN, "their years of birth differ");
MESSAGE(MSG_DISTINCT_TEAMS, "their teams differ");
MESSAGE(MSG_DISTINCT_RATINGS, "their ratings are far apart");

enum {
    GROUP_MAX = 64,
};

enum spelling_link {
    LINK_ID,
    LINK_NAME,
    LINK_SIMILAR_NAME,
    LINK_COUNT,
};

/* For each member, sets of other members, as masks of their indexes. */
struct spelling_group {
    struct spelling *members[GROUP_MAX];
    int count;
    uint64_t same[GROUP_MAX];  /* found to be the same person, so far */
    uint64_t apart[GROUP_MAX]; /* known to be somebody else */
    uint64_t links[LINK_COUNT][GROUP_MAX];
};

static bool differ(const char *a, const char *b)
{
    return *a && *b && a != b;
}

static bool teams_differ(const struct spelling *a, const struct spelling *b)
{
    if (!differ(a->team, b->team))
        return false;

    struct name_keys first = name_keys(slice_of(a->team)), second = name_keys(slice_of(b->team));
    return !names_alike(&first, &second);
}

/* Over the years a player changes teams and gains rating. */
static bool events_differ(struct event_and_year a, struct event_and_year b)
{
    return (a.event_hash && b.event_hash && a.event_hash != b.event_hash) ||
           (a.year && b.year && a.year != b.year);
}

/* True of "Ding,Liren" and "Liren Ding", but not of "Thomas, Martin" and "Martin, Thomas". */
static bool is_same_order(const struct name_keys *a, const struct name_keys *b)
{
    return a->of[NAME_LETTERS] == b->of[NAME_LETTERS] ||
           a->of[NAME_FIRST_LAST] == b->of[NAME_FIRST_LAST];
}

/* A late entry moves a pairing page's numbers, but leaves the ratings. */
static bool numbers_differ(const struct spelling *a, const struct spelling *b)
{
    const struct player *first = a->listed ? a->listed : a->numbered;
    const struct player *second = b->listed ? b->listed : b->numbered;

    if (first && second)
        return first != second;
    if (!a->number || !b->number || a->number == b->number)
        return false;
    if (!a->has_own_numbering && !b->has_own_numbering)
        return true;
    return a->origin.input == b->origin.input && a->rating != b->rating &&
           !events_differ(a->seen_at, b->seen_at);
}

/* Why two spellings cannot be taken for one person, or NULL. */
static const struct message_code *why_distinct(const struct roster *r, const struct spelling *a,
                                               const struct spelling *b)
{
    struct spelling_pair pair = {(int)(MIN(a, b) - r->spellings), (int)(MAX(a, b) - r->spellings)};

    if (a->listed && b->listed)
        return MSG_DISTINCT_BOTH_LISTED;
    if (differ(a->id, b->id))
        return MSG_DISTINCT_IDS;
    if (numbers_differ(a, b))
        return MSG_DISTINCT_NUMBERS;
    if (intern_find(&r->distinct_pairs, (struct slice){(const char *)&pair, sizeof(pair)}) !=
        INTERN_NONE)
        return MSG_DISTINCT_GAMES;
    if (*a->id && a->id == b->id)
        return NULL;
    if (a->born_year && b->born_year && a->born_year != b->born_year)
        return MSG_DISTINCT_BORN;
    if (a->name == b->name)
        return NULL;
    if (is_same_order(&a->keys, &b->keys) && events_differ(a->seen_at, b->seen_at))
        return NULL;
    if (teams_differ(a, b))
        return MSG_DISTINCT_TEAMS;
    if (a->rating && b->rating && abs(a->rating - b->rating) > ROSTER_WIDEST_RATING_GAP)
        return MSG_DISTINCT_RATINGS;
    return NULL;
}

static void find_links(const struct roster *r, struct spelling_group *group)
{
    for (int i = 0; i < group->count; i++) {
        const struct spelling *a = group->members[i];

        group->same[i] = bit(i);
        group->apart[i] = group->links[LINK_ID][i] = group->links[LINK_NAME][i] = 0;
        group->links[LINK_SIMILAR_NAME][i] = 0;
        for (int j = 0; j < group->count; j++) {
            const struct spelling *b = group->members[j];

            if (i == j)
                continue;
            group->apart[i] |= why_distinct(r, a, b) ? bit(j) : 0;
            group->links[LINK_ID][i] |= *a->id && a->id == b->id ? bit(j) : 0;
            group->links[LINK_NAME][i] |= a->name == b->name ? bit(j) : 0;
            group->links[LINK_SIMILAR_NAME][i] |= names_alike(&a->keys, &b->keys) ? bit(j) : 0;
        }
    }
}

/* The union of `relation` over the members in `set`. */
static uint64_t union_over(const uint64_t *relation, uint64_t set)
{
    uint64_t reached = 0;

    while (set)
        reached |= relation[bits_pop(&set)];
    return reached;
}

/* The members that could be joined to `member` by this kind of link, with all who are them. */
static uint64_t candidates(const struct spelling_group *group, enum spelling_link link, int member)
{
    uint64_t own = group->same[member];

    return union_over(group->same, union_over(group->links[link], own)) & ~own &
           ~union_over(group->same, union_over(group->apart, own));
}

/* Returns the members that were left alone because they fit more than one person. */
static uint64_t join(struct spelling_group *group, enum spelling_link link)
{
    uint64_t doubtful = 0;

    for (int i = 0; i < group->count; i++) {
        uint64_t matching = candidates(group, link, i);

        doubtful |= union_over(group->apart, matching) & matching ? bit(i) : 0;
    }
    for (int i = 0; i < group->count; i++) {
        uint64_t matching;

        while (!(doubtful & bit(i)) && (matching = candidates(group, link, i) & ~doubtful)) {
            uint64_t joined = group->same[i] | group->same[bits_first(matching)];

            for (uint64_t left = joined; left;)
                group->same[bits_pop(&left)] = joined;
        }
    }
    return doubtful;
}

/* The name to show is a list's, or else "Last, First", the longest or the commonest, in turn. */
static bool names_better(const struct spelling *a, const struct spelling *b)
{
    bool a_comma = strchr(a->name, ',') != NULL, b_comma = strchr(b->name, ',') != NULL;

    if (a->listed || b->listed)
        return a->listed != NULL;
    if (a_comma != b_comma)
        return a_comma;

    size_t a_letters = name_letters(slice_of(a->name)), b_letters = name_letters(slice_of(b->name));
    if (a_letters != b_letters)
        return a_letters > b_letters;
    if (a->uses != b->uses)
        return a->uses > b->uses;
    return strcmp(a->name, b->name) < 0;
}

/* Until the people are numbered, `person` is the spelling that names them. */
static void choose_names(const struct roster *r, struct spelling_group *group)
{
    for (int i = 0; i < group->count; i++) {
        const struct spelling *best = group->members[bits_first(group->same[i])];

        for (uint64_t left = group->same[i]; left;) {
            const struct spelling *other = group->members[bits_pop(&left)];

            best = names_better(other, best) ? other : best;
        }
        group->members[i]->person = (int)(best - r->spellings);
    }
}

static void report_decisions(const struct roster *r, const struct spelling_group *group,
                             uint64_t doubtful, const struct sink *sink)
{
    for (int i = 0; i < group->count; i++) {
        const struct spelling *s = group->members[i], *chosen = &r->spellings[s->person];
        uint64_t earlier = bit(i) - 1;
        uint64_t namesakes =
            (group->links[LINK_SIMILAR_NAME][i] | group->links[LINK_ID][i]) & group->apart[i];

        if (s->name != chosen->name && !(group->links[LINK_NAME][i] & group->same[i] & earlier))
            sink_report(sink, SEVERITY_NOTE, FINDING_MERGED_NAMES, origin_place(s->origin),
                        *s->id && s->id == chosen->id ? MSG_SPELLING_MERGED_BY_ID
                                                      : MSG_SPELLING_MERGED,
                        s->name, chosen->name);
        if (s->listed || s != chosen)
            continue;
        if (doubtful & bit(i)) {
            sink_report(sink, SEVERITY_WARNING, FINDING_AMBIGUOUS_PLAYER, origin_place(s->origin),
                        MSG_SPELLING_AMBIGUOUS, s->name);
        } else if (namesakes & earlier) {
            const struct spelling *namesake = group->members[bits_first(namesakes)];

            sink_report(sink, SEVERITY_NOTE, FINDING_NAMESAKES, origin_place(s->origin),
                        MSG_SPELLINGS_DISTINCT, namesake->name, s->name,
                        why_distinct(r, s, namesake));
        }
    }
}

static void identify_group(const struct roster *r, struct spelling_group *group,
                           const struct sink *sink)
{
    uint64_t doubtful = 0;

    find_links(r, group);
    for (enum spelling_link link = 0; link < LINK_COUNT; link++)
        doubtful = join(group, link);
    choose_names(r, group);
    report_decisions(r, group, doubtful, sink);
}

/* By group, and within one so that spellings that differ only in the team are neighbours. */
static int by_identity(const void *left, const void *right)
{
    const struct spelling *a = *(struct spelling *const *)left;
    const struct spelling *b = *(struct spelling *const *)right;
    int order = a->group - b->group;

    order = order ? order : (b->listed != NULL) - (a->listed != NULL);
    order = order ? order : strcmp(a->id, b->id);
    order = order || *a->id ? order : strcmp(a->name, b->name);
    return order ? order : (a > b) - (a < b);
}

/* A group too large to compare pair by pair: only an id, or the very same name, joins. */
static void identify_large_group(const struct roster *r, struct spelling **members, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        const struct spelling *previous = members[i - 1], *s = members[i];

        if (s->id == previous->id && (*s->id || s->name == previous->name) &&
            !why_distinct(r, s, previous))
            members[i]->person = previous->person;
    }
}

static void identify_groups(struct roster *r, struct spelling **sorted, const struct sink *sink)
{
    struct spelling_group group;
    size_t count;

    for (size_t i = 0; i < r->count; i++) {
        sorted[i] = &r->spellings[i];
        sorted[i]->person = (int)i;
    }
    qsort(sorted, r->count, sizeof(struct spelling *), by_identity);
    for (size_t first = 0; first < r->count; first += count) {
        for (count = 1; first + count < r->count; count++) {
            if (sorted[first + count]->group != sorted[first]->group)
                break;
        }
        if (count > GROUP_MAX) {
            identify_large_group(r, sorted + first, count);
        } else if (count > 1) {
            group.count = (int)count;
            memcpy(group.members, sorted + first, count * sizeof(struct spelling *));
            identify_group(r, &group, sink);
        }
    }
}

struct person_sort_key {
    const char *folded;
    const struct spelling *spelling;
};

static int by_name(const void *left, const void *right)
{
    const struct person_sort_key *a = left, *b = right;
    const struct spelling *x = a->spelling, *y = b->spelling;

    if (x->listed && y->listed)
        return (x > y) - (x < y);

    int order = (y->listed != NULL) - (x->listed != NULL);
    order = order ? order : strcmp(a->folded, b->folded);
    order = order ? order : strcmp(x->name, y->name);
    order = order ? order : strcmp(x->id, y->id);
    return order ? order : (x > y) - (x < y);
}

static void fill_missing_details(struct player *player, const struct spelling *s)
{
    player->rating = player->rating ? player->rating : s->rating;
    player->id = *player->id ? player->id : s->id;
    player->title = *player->title ? player->title : s->title;
    player->federation = *player->federation ? player->federation : s->federation;
    player->club = *player->club ? player->club : s->team;
    if (!player->listed && !player->number)
        player->number = s->number;
}

/* `places` is scratch, an int for each spelling. */
static void number_people(struct roster *r, struct person_sort_key *persons, int *places)
{
    for (size_t i = 0; i < r->count; i++) {
        const struct spelling *s = &r->spellings[i];

        if (s->person != (int)i)
            continue;
        buffer_clear(&r->key);
        name_add_folded(&r->key, slice_of(s->name));
        persons[r->people_count++] =
            (struct person_sort_key){roster_string(r, buffer_slice(&r->key)), s};
    }
    qsort(persons, r->people_count, sizeof(*persons), by_name);
    for (size_t i = 0; i < r->people_count; i++) {
        const struct spelling *s = persons[i].spelling;
        struct player unlisted = {
            .name = s->name, .title = "", .federation = "", .id = "", .born = "", .club = ""};

        places[s - r->spellings] = (int)i;
        r->people[i] = s->listed ? *s->listed : unlisted;
        r->people[i].listed = s->listed ? (int)i + 1 : 0;
    }
    for (size_t i = 0; i < r->count; i++) {
        struct spelling *s = &r->spellings[i];

        s->person = places[s->person];
        fill_missing_details(&r->people[s->person], s);
    }
}

void roster_identify(struct roster *r, const struct sink *sink)
{
    struct spelling **sorted = calloc(r->count + 1, sizeof(struct spelling *));
    struct person_sort_key *persons = calloc(r->count + 1, sizeof(*persons));
    int *places = calloc(r->count + 1, sizeof(*places));

    r->people = calloc(r->count + 1, sizeof(*r->people));
    r->failed |= !sorted || !persons || !places || !r->people;
    if (sorted && persons && places && r->people && !r->failed) {
        identify_groups(r, sorted, sink);
        number_people(r, persons, places);
    }
    free(sorted);
    free(persons);
    free(places);
}
