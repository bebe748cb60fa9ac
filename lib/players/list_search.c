#include "lib/players/list_search.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/intern.h"
#include "lib/players/name.h"

enum {
    FILTER_BITS = 1 << 18,
    WORD_BITS = 64,
};

struct sought_key {
    uint64_t key;
    size_t player;
};

struct list_search {
    struct intern identities; /* numbers the players */
    struct sought_player *players;
    struct sought_key *keys;
    size_t player_capacity, key_count, key_capacity;
    bool is_sorted;
    uint64_t
        filter[FILTER_BITS / WORD_BITS]; /* a bit for each key, so that most misses are quick */
    size_t offers;
    struct intern texts;
    struct buffer scratch;
    bool failed;
};

struct list_search *list_search_new(void)
{
    return calloc(1, sizeof(struct list_search));
}

void list_search_free(struct list_search *search)
{
    if (!search)
        return;
    for (size_t i = 0; i < search->identities.count; i++)
        free(search->players[i].candidates);
    free(search->players);
    free(search->keys);
    intern_free(&search->identities);
    intern_free(&search->texts);
    buffer_free(&search->scratch);
    free(search);
}

bool list_search_failed(const struct list_search *search)
{
    return search->failed || search->scratch.failed;
}

static void keep_text(struct list_search *search, struct slice *text)
{
    int number = intern_add(&search->texts, *text);

    search->failed |= number == INTERN_NONE;
    *text = number == INTERN_NONE ? SLICE("") : search->texts.items[number];
}

static void keep_person(struct list_search *search, struct person *person)
{
    keep_text(search, &person->name);
    keep_text(search, &person->id);
    keep_text(search, &person->national_id);
}

static struct slice identity_of(struct list_search *search, const struct person *p)
{
    buffer_clear(&search->scratch);
    buffer_printf(&search->scratch, "%.*s\n%.*s\n%.*s\n%s %d %d %d %d", SLICE_ARG(p->name),
                  SLICE_ARG(p->id), SLICE_ARG(p->national_id), p->federation, p->sex, p->born.year,
                  p->born.month, p->born.day);
    return buffer_slice(&search->scratch);
}

static void add_id_keys(const struct person *person, struct search_keys *keys)
{
    if (person->id.len)
        keys->of[keys->count++] = slice_hash(person->id);
    if (person->national_id.len)
        keys->of[keys->count++] = slice_hash(person->national_id);
}

static void add_keys(struct list_search *search, size_t player)
{
    struct search_keys keys;

    name_forms_sought_keys(&search->players[player].name, &keys);
    add_id_keys(&search->players[player].person, &keys);
    if (!ARRAY_RESERVE(search->keys, search->key_capacity, search->key_count + keys.count)) {
        search->failed = true;
        return;
    }
    for (size_t i = 0; i < keys.count; i++) {
        uint64_t bit = keys.of[i] % FILTER_BITS;

        search->keys[search->key_count++] = (struct sought_key){keys.of[i], player};
        search->filter[bit / WORD_BITS] |= UINT64_C(1) << bit % WORD_BITS;
    }
}

void list_search_add(struct list_search *search, const struct player *player)
{
    struct person person = person_of_player(player);
    size_t count = search->identities.count;

    if (!ARRAY_RESERVE(search->players, search->player_capacity, count + 1) ||
        intern_add(&search->identities, identity_of(search, &person)) == INTERN_NONE)
        search->failed = true;
    if (search->identities.count == count)
        return;
    keep_person(search, &person);
    search->players[count] = (struct sought_player){person};
    name_forms_of(person.name, &search->scratch, &search->players[count].name);
    add_keys(search, count);
}

const struct sought_player *list_search_find(struct list_search *search,
                                             const struct player *player)
{
    struct person person = person_of_player(player);
    int number = intern_find(&search->identities, identity_of(search, &person));

    return number == INTERN_NONE ? NULL : &search->players[number];
}

static int by_key(const void *left, const void *right)
{
    const struct sought_key *a = left, *b = right;

    return (a->key > b->key) - (a->key < b->key);
}

/* The first place of `key` among the keys, or their count. */
static size_t find_key(struct list_search *search, uint64_t key)
{
    uint64_t bit = key % FILTER_BITS;
    size_t low = 0, high = search->key_count;

    if (!(search->filter[bit / WORD_BITS] >> bit % WORD_BITS & 1))
        return search->key_count;
    if (!search->is_sorted)
        qsort(search->keys, search->key_count, sizeof(*search->keys), by_key);
    search->is_sorted = true;
    while (low < high) {
        size_t middle = low + (high - low) / 2;

        if (search->keys[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low < search->key_count && search->keys[low].key == key ? low : search->key_count;
}

static bool is_same_id(struct slice a, struct slice b)
{
    return a.len && slice_equal(a, b);
}

/* What stands before the comma. Empty unless a given name follows. */
static struct slice surname_of(struct slice name)
{
    struct slice surname = {0};

    slice_split(&name, ',', &surname);
    return name_letters(name) ? name_trim(surname) : (struct slice){0};
}

static enum name_likeness compare_texts(struct slice a, struct slice b, struct buffer *scratch)
{
    struct name_forms x, y;

    name_forms_of(a, scratch, &x);
    name_forms_of(b, scratch, &y);
    return name_forms_compare(&x, &y);
}

static bool ends_word(char c)
{
    return c == ' ' || c == '-';
}

/* Thomas Martin is not Martin Thomas, nor is García López the same as López García. */
static bool surnames_differ(struct slice a, struct slice b, struct buffer *scratch)
{
    a = surname_of(a);
    b = surname_of(b);
    if (!a.len || !b.len || name_keys(a).of[NAME_LETTERS] == name_keys(b).of[NAME_LETTERS])
        return false;
    return compare_texts(a, b, scratch) != NAMES_SAME ||
           compare_texts(slice_run(&a, ends_word, false), slice_run(&b, ends_word, false),
                         scratch) != NAMES_SAME;
}

/* CANDIDATE_GROUND_COUNT if the entry is no candidate. */
static enum candidate_ground ground_of(const struct person *sought, const struct person *listed,
                                       enum name_likeness likeness)
{
    if (is_same_id(sought->id, listed->id) || is_same_id(sought->national_id, listed->national_id))
        return CANDIDATE_SAME_ID;
    /* An id that was entered as one kind may be of the other. The name must bear that out. */
    if ((likeness >= NAMES_SIMILAR || sought->name.len == 0) &&
        (is_same_id(sought->id, listed->national_id) ||
         is_same_id(sought->national_id, listed->id)))
        return CANDIDATE_SAME_ID;
    if (persons_differ(sought, listed))
        return likeness == NAMES_SAME ? CANDIDATE_NAMESAKE : CANDIDATE_GROUND_COUNT;
    if (likeness == NAMES_SAME)
        return CANDIDATE_SAME_NAME;
    return likeness == NAMES_SIMILAR ? CANDIDATE_SIMILAR_NAME : CANDIDATE_GROUND_COUNT;
}

/* A new place, or that of a worse candidate from the same list. NULL if there is neither. */
static struct list_candidate *place_for(struct list_search *search, struct sought_player *player,
                                        const struct list_candidate *candidate)
{
    struct list_candidate *first_worst = NULL, *last_worst = NULL;
    size_t in_list = 0;

    for (size_t i = 0; i < player->count; i++) {
        struct list_candidate *other = &player->candidates[i];

        if (other->entry.list != candidate->entry.list)
            continue;
        in_list++;
        if (!first_worst || other->ground > first_worst->ground)
            first_worst = other;
        if (other->ground == first_worst->ground)
            last_worst = other;
    }
    if (in_list == MAX_CANDIDATES_IN_LIST) {
        first_worst->has_more_like_it |= candidate->ground <= first_worst->ground;
        player->useless_ground = first_worst->ground + !first_worst->has_more_like_it;
        return candidate->ground < last_worst->ground ? last_worst : NULL;
    }
    if (ARRAY_RESERVE(player->candidates, player->capacity, player->count + 1))
        return &player->candidates[player->count++];
    search->failed = true;
    return NULL;
}

static void keep_candidate(struct list_search *search, struct sought_player *player,
                           struct list_candidate candidate)
{
    struct list_candidate *place = place_for(search, player, &candidate);

    if (!place)
        return;
    keep_person(search, &candidate.entry.person);
    keep_text(search, &candidate.entry.club);
    *place = candidate;
}

/* Whether `listed` is of use to any player. With an `entry`, it is kept for each of those. */
static bool visit_players(struct list_search *search, const struct person *listed,
                          const struct rating_entry *entry)
{
    struct name_forms name;
    struct search_keys keys;
    bool is_wanted = false;

    search->offers++;
    name_forms_of(listed->name, &search->scratch, &name);
    name_forms_listed_keys(&name, &keys);
    add_id_keys(listed, &keys);
    for (size_t i = 0; i < keys.count; i++) {
        for (size_t at = find_key(search, keys.of[i]);
             at < search->key_count && search->keys[at].key == keys.of[i]; at++) {
            struct sought_player *player = &search->players[search->keys[at].player];

            if (player->last_offer == search->offers)
                continue;
            player->last_offer = search->offers;

            enum name_likeness likeness = name_forms_compare(&player->name, &name);
            if (likeness == NAMES_SAME &&
                surnames_differ(player->person.name, listed->name, &search->scratch))
                likeness = NAMES_SIMILAR;

            enum candidate_ground ground = ground_of(&player->person, listed, likeness);
            is_wanted |= ground < player->useless_ground;
            if (entry && ground < player->useless_ground)
                keep_candidate(search, player, (struct list_candidate){*entry, ground, likeness});
        }
    }
    return is_wanted;
}

void list_search_start_list(struct list_search *search)
{
    for (size_t i = 0; i < search->identities.count; i++)
        search->players[i].useless_ground = CANDIDATE_GROUND_COUNT;
}

/* More details can only make the ground a worse one. */
bool list_search_wants(struct list_search *search, const struct person *listed)
{
    return visit_players(search, listed, NULL);
}

void list_search_offer(struct list_search *search, const struct rating_entry *entry)
{
    visit_players(search, &entry->person, entry);
}
