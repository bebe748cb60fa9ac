#include "cmd/service/select/duplicates.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/players/name.h"

#define BYTES_OF(object) ((struct slice){(const char *)&(object), sizeof(object)})

enum {
    /* Two players do repeat a short game, such as a known draw, so it takes more evidence. */
    LONG_GAME_PLIES = 40,
    /* Of the games with the same moves, only the latest are searched for other spellings. */
    MAX_CANDIDATES = 200,
    NO_INDEX = -1,
};

struct seen_game {
    struct game_facts facts;
    struct slice key;
    /* The key's last stamp, which mostly spares reading the key again. */
    uint64_t stamp;
    enum game_stamp stamp_kind;
    int names[FINGERPRINT_NAME_COUNT]; /* NOBODY where the record has none */
    int previous;                      /* with the same moves */
};

/* The search for a game that one record repeats. */
struct copy_search {
    const struct duplicates *seen;
    const struct seen_game *game;
    struct game_evidence evidence;
    bool is_found;
};

/* What one fact of a later record is to that of an earlier one. The worst of several holds. */
enum fact_agreement {
    AGREES,
    OMITS,
    ADDS,
    CONTRADICTS,
};

static struct game_evidence evidence_of(const struct seen_game *game)
{
    const struct game_facts *facts = &game->facts;

    return (struct game_evidence){facts->event,
                                  facts->kind,
                                  facts->round.part,
                                  facts->date,
                                  (int)facts->outcome.result,
                                  game_key_parse(game->key)};
}

static enum fact_agreement worse(enum fact_agreement a, enum fact_agreement b)
{
    return MAX(a, b);
}

static enum fact_agreement compare_numbers(int64_t earlier, int64_t later)
{
    if (earlier == later)
        return AGREES;
    if (earlier && later)
        return CONTRADICTS;
    return later ? ADDS : OMITS;
}

static enum fact_agreement compare_names(const struct duplicates *seen,
                                         const struct seen_game *earlier,
                                         const struct seen_game *later, enum fingerprint_name which)
{
    int first = earlier->names[which], second = later->names[which];

    if (first == second || first == NO_INDEX || second == NO_INDEX)
        return compare_numbers(first - NO_INDEX, second - NO_INDEX);

    struct slice a = seen->names.items[first], b = seen->names.items[second];
    struct name_keys keys[] = {name_keys(a), name_keys(b)};
    if (names_alike(&keys[0], &keys[1]))
        return AGREES;
    /* A player's name may be cut short, but "Open" is not "Open B". */
    return which <= FINGERPRINT_BLACK && (name_abbreviates(a, b) || name_abbreviates(b, a))
               ? AGREES
               : CONTRADICTS;
}

static enum fact_agreement compare_times(const struct game_facts *a, const struct game_facts *b)
{
    enum fact_agreement agreement = compare_numbers(a->date.year, b->date.year);

    agreement = worse(agreement, compare_numbers(a->date.month, b->date.month));
    agreement = worse(agreement, compare_numbers(a->date.day, b->date.day));
    agreement = worse(agreement, compare_numbers(a->round.number, b->round.number));
    /* One source gives these, and another does not. */
    for (size_t i = 0; i < FINGERPRINT_TAG_COUNT; i++)
        if (compare_numbers(a->tag_hashes[i], b->tag_hashes[i]) == CONTRADICTS)
            return CONTRADICTS;
    return agreement;
}

static bool is_dated_and_named(const struct seen_game *game)
{
    return game->facts.date.day && game->names[FINGERPRINT_WHITE] != NO_INDEX &&
           game->names[FINGERPRINT_BLACK] != NO_INDEX;
}

static bool adds_no_result(const struct game_facts *earlier, const struct game_facts *later,
                           enum fact_agreement allowed)
{
    return earlier->outcome.forfeit == later->outcome.forfeit &&
           compare_numbers(earlier->outcome.result, later->outcome.result) <= allowed;
}

/* With the very same moves, two records need neither a round nor one spelling of the event. */
static bool is_copy(const struct copy_search *search, const struct seen_game *earlier)
{
    const struct duplicates *seen = search->seen;
    const struct seen_game *later = search->game;

    if (game_stamps_differ(earlier->stamp, search->evidence.key.stamps[earlier->stamp_kind]))
        return false;

    const struct game_facts *a = &earlier->facts, *b = &later->facts;
    /* Without moves, what a record leaves out may be all that tells it from another. */
    enum fact_agreement allowed = b->plies ? OMITS : AGREES;
    enum fact_agreement time = compare_times(a, b);

    if (time == CONTRADICTS || !adds_no_result(a, b, allowed) ||
        compare_names(seen, earlier, later, FINGERPRINT_WHITE) > allowed ||
        compare_names(seen, earlier, later, FINGERPRINT_BLACK) > allowed)
        return false;

    struct game_evidence evidence = evidence_of(earlier);
    if (occasions_differ(&evidence, &search->evidence))
        return false;
    if (b->plies >= LONG_GAME_PLIES)
        return true;
    if (time > allowed)
        return false;
    return (b->plies && is_dated_and_named(later)) ||
           (compare_names(seen, earlier, later, FINGERPRINT_EVENT) <= allowed &&
            compare_names(seen, earlier, later, FINGERPRINT_SITE) <= allowed);
}

/* A record that stops early or has a slip is dropped only for a sound one that is no shorter. */
static void look_for_near_copy(int number, void *context)
{
    struct copy_search *search = context;
    const struct seen_game *earlier = &search->seen->games[number];
    const struct game_facts *a = &earlier->facts, *b = &search->game->facts;

    if (search->is_found || a->pairing != b->pairing || a->plies < b->plies ||
        !adds_no_result(a, b, OMITS) || compare_times(a, b) > OMITS || (b->event && !a->event))
        return;

    struct game_evidence evidence = evidence_of(earlier);
    search->is_found = !evidence.key.unsound && is_same_game(&evidence, &search->evidence);
}

/* Equal for records that agree to the letter. */
static uint64_t exact_hash(const struct seen_game *game, int moves)
{
    const struct game_facts *f = &game->facts;
    const int64_t numbers[] = {
        moves,           f->date.year,  f->date.month,     f->date.day,
        f->round.number, f->round.part, f->outcome.result, f->outcome.forfeit};

    return random_mix(random_mix(slice_hash(BYTES_OF(numbers))) +
                      slice_hash(BYTES_OF(f->tag_hashes))) ^
           slice_hash(BYTES_OF(game->names)) ^ slice_hash(game->key);
}

static enum duplicate_status search_same_moves(struct duplicates *seen,
                                               const struct copy_search *search, int moves)
{
    const struct seen_game *game = search->game;
    int candidate = game->previous;
    uint64_t hash;

    for (int tried = 1; candidate != NO_INDEX;
         tried++, candidate = seen->games[candidate].previous) {
        if (is_copy(search, &seen->games[candidate]))
            return DUPLICATE_YES;
        if (tried == MAX_CANDIDATES)
            break;
    }
    if (candidate == NO_INDEX)
        return DUPLICATE_NO;
    /* The last candidate is about to leave the search. Then only its exact copies are found. */
    hash = exact_hash(&seen->games[candidate], moves);
    if (intern_add(&seen->older_hashes, BYTES_OF(hash)) == INTERN_NONE)
        return DUPLICATE_FAILED;
    hash = exact_hash(game, moves);
    return intern_find(&seen->older_hashes, BYTES_OF(hash)) == INTERN_NONE ? DUPLICATE_NO
                                                                           : DUPLICATE_YES;
}

static bool keep_names(struct duplicates *seen, const struct fingerprint *fingerprint, int *names)
{
    for (size_t i = 0; i < FINGERPRINT_NAME_COUNT; i++) {
        names[i] =
            fingerprint->names[i].len ? intern_add(&seen->names, fingerprint->names[i]) : NO_INDEX;
        if (fingerprint->names[i].len && names[i] == INTERN_NONE)
            return false;
    }
    return true;
}

static bool keep_game(struct duplicates *seen, const struct copy_search *search, int moves)
{
    struct seen_game game = *search->game;
    char *key = arena_take(&seen->keys, game.key.len);

    if (!key)
        return false;
    game.key.data = memcpy(key, game.key.data, game.key.len);
    for (enum game_stamp kind = 0; kind < STAMP_COUNT; kind++)
        game.stamp_kind = search->evidence.key.stamps[kind] ? kind : game.stamp_kind;
    game.stamp = search->evidence.key.stamps[game.stamp_kind];
    seen->latest[moves] = (int)seen->count;
    seen->games[seen->count++] = game;
    return !game.facts.pairing || game_index_add(&seen->by_pairing, game.facts.pairing,
                                                 &search->evidence, seen->latest[moves]);
}

enum duplicate_status duplicates_add(struct duplicates *seen, const struct fingerprint *fingerprint)
{
    struct seen_game game = {.facts = fingerprint->facts, .key = fingerprint->key};
    struct copy_search search = {seen, &game, evidence_of(&game)};
    size_t known = seen->move_hashes.count;
    enum duplicate_status status;
    int moves;

    if (!keep_names(seen, fingerprint, game.names) ||
        !ARRAY_RESERVE(seen->games, seen->capacity, seen->count + 1) ||
        !ARRAY_RESERVE(seen->latest, seen->latest_capacity, known + 1))
        return DUPLICATE_FAILED;
    moves = intern_add(&seen->move_hashes, BYTES_OF(fingerprint->moves));
    if (moves == INTERN_NONE)
        return DUPLICATE_FAILED;
    if ((size_t)moves == known)
        seen->latest[moves] = NO_INDEX;
    game.previous = seen->latest[moves];
    status = search_same_moves(seen, &search, moves);
    if (status != DUPLICATE_NO)
        return status;
    if (game.facts.pairing && game.facts.plies && !search.evidence.key.unsound)
        game_index_search(&seen->by_pairing, game.facts.pairing, &search.evidence,
                          look_for_near_copy, &search);
    if (search.is_found)
        return DUPLICATE_YES;
    return keep_game(seen, &search, moves) ? DUPLICATE_NO : DUPLICATE_FAILED;
}

void duplicates_free(struct duplicates *seen)
{
    intern_free(&seen->names);
    intern_free(&seen->move_hashes);
    intern_free(&seen->older_hashes);
    game_index_free(&seen->by_pairing);
    arena_free(&seen->keys);
    free(seen->latest);
    free(seen->games);
    *seen = (struct duplicates){0};
}
