#include "formats/selection/duplicates.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/intake/name.h"

#define BYTES_OF(object) ((struct slice){(const char *)&(object), sizeof(object)})

enum {
    /* Two players do repeat a short game, such as a known draw, so it takes more evidence. */
    LONG_GAME_PLIES = 40,
    /* Of the games with the same moves, only the latest are searched for other spellings. */
    MAX_RIVALS = 200,
    NOBODY = -1,
};

struct seen_game {
    struct game_facts facts;
    int names[PRINT_NAME_COUNT]; /* NOBODY where the record has none */
    int previous;                /* with the same moves */
};

/* What one fact of a later record is to that of an earlier one. The worst of several holds. */
enum accord {
    AGREES,
    OMITS,
    ADDS,
    CONTRADICTS,
};

static enum accord worse(enum accord a, enum accord b)
{
    return MAX(a, b);
}

static enum accord compare_numbers(int64_t earlier, int64_t later)
{
    if (earlier == later)
        return AGREES;
    if (earlier && later)
        return CONTRADICTS;
    return later ? ADDS : OMITS;
}

static enum accord compare_names(const struct seen_games *seen, const struct seen_game *earlier,
                                 const struct seen_game *later, enum fingerprint_name which)
{
    int first = earlier->names[which], second = later->names[which];

    if (first == second || first == NOBODY || second == NOBODY)
        return compare_numbers(first - NOBODY, second - NOBODY);

    struct slice a = seen->names.items[first], b = seen->names.items[second];
    struct name_keys keys[] = {name_keys(a), name_keys(b)};
    if (names_alike(&keys[0], &keys[1]))
        return AGREES;
    /* A player's name may be cut short, but "Open" is not "Open B". */
    return which <= PRINT_BLACK && (name_abbreviates(a, b) || name_abbreviates(b, a)) ? AGREES
                                                                                      : CONTRADICTS;
}

static enum accord compare_times(const struct game_facts *a, const struct game_facts *b)
{
    enum accord accord = compare_numbers(a->date.year, b->date.year);

    accord = worse(accord, compare_numbers(a->date.month, b->date.month));
    accord = worse(accord, compare_numbers(a->date.day, b->date.day));
    accord = worse(accord, compare_numbers(a->round.number, b->round.number));
    /* One source gives these, and another does not. */
    if (compare_numbers(a->round.part, b->round.part) == CONTRADICTS)
        return CONTRADICTS;
    for (size_t i = 0; i < PRINT_MARK_COUNT; i++)
        if (compare_numbers(a->marks[i], b->marks[i]) == CONTRADICTS)
            return CONTRADICTS;
    return accord;
}

static bool is_dated_and_named(const struct seen_game *game)
{
    return game->facts.date.day && game->names[PRINT_WHITE] != NOBODY &&
           game->names[PRINT_BLACK] != NOBODY;
}

static bool is_same_game(const struct seen_games *seen, const struct seen_game *earlier,
                         const struct seen_game *later)
{
    const struct game_facts *a = &earlier->facts, *b = &later->facts;
    /* Without moves, what a record leaves out may be all that tells it from another. */
    enum accord allowed = b->plies ? OMITS : AGREES;
    enum accord time = compare_times(a, b);

    if (time == CONTRADICTS || a->outcome.forfeit != b->outcome.forfeit ||
        compare_numbers(a->outcome.result, b->outcome.result) > allowed ||
        compare_names(seen, earlier, later, PRINT_WHITE) > allowed ||
        compare_names(seen, earlier, later, PRINT_BLACK) > allowed)
        return false;
    if (b->plies >= LONG_GAME_PLIES)
        return true;
    if (time > allowed)
        return false;
    return (b->plies && is_dated_and_named(later)) ||
           (compare_names(seen, earlier, later, PRINT_EVENT) <= allowed &&
            compare_names(seen, earlier, later, PRINT_SITE) <= allowed);
}

/* Equal for records that agree to the letter. */
static uint64_t exact_hash(const struct seen_game *game, int moves)
{
    const struct game_facts *f = &game->facts;
    const int64_t numbers[] = {
        moves,           f->date.year,  f->date.month,     f->date.day,
        f->round.number, f->round.part, f->outcome.result, f->outcome.forfeit};

    return random_mix(random_mix(slice_hash(BYTES_OF(numbers))) + slice_hash(BYTES_OF(f->marks))) ^
           slice_hash(BYTES_OF(game->names));
}

static enum sighting search(struct seen_games *seen, const struct seen_game *game, int moves)
{
    int rival = game->previous;
    uint64_t hash;

    for (int tried = 1; rival != NOBODY; tried++, rival = seen->games[rival].previous) {
        if (is_same_game(seen, &seen->games[rival], game))
            return SIGHTING_AGAIN;
        if (tried == MAX_RIVALS)
            break;
    }
    if (rival == NOBODY)
        return SIGHTING_FIRST;
    /* The last rival is about to sink out of reach. From then on only its exact copies are found.
     */
    hash = exact_hash(&seen->games[rival], moves);
    if (intern_add(&seen->sunk, BYTES_OF(hash)) == INTERN_NONE)
        return SIGHTING_FAILED;
    hash = exact_hash(game, moves);
    return intern_find(&seen->sunk, BYTES_OF(hash)) == INTERN_NONE ? SIGHTING_FIRST
                                                                   : SIGHTING_AGAIN;
}

static bool keep_names(struct seen_games *seen, const struct fingerprint *print, int *names)
{
    for (size_t i = 0; i < PRINT_NAME_COUNT; i++) {
        names[i] = print->names[i].len ? intern_add(&seen->names, print->names[i]) : NOBODY;
        if (print->names[i].len && names[i] == INTERN_NONE)
            return false;
    }
    return true;
}

enum sighting seen_games_add(struct seen_games *seen, const struct fingerprint *print)
{
    struct seen_game game = {.facts = print->facts};
    size_t known = seen->move_hashes.count;
    enum sighting sighting;
    int moves;

    if (!keep_names(seen, print, game.names) ||
        !ARRAY_RESERVE(seen->games, seen->capacity, seen->count + 1) ||
        !ARRAY_RESERVE(seen->latest, seen->latest_capacity, known + 1))
        return SIGHTING_FAILED;
    moves = intern_add(&seen->move_hashes, BYTES_OF(print->moves));
    if (moves == INTERN_NONE)
        return SIGHTING_FAILED;
    game.previous = (size_t)moves < known ? seen->latest[moves] : NOBODY;
    sighting = search(seen, &game, moves);
    if (sighting == SIGHTING_FIRST) {
        seen->latest[moves] = (int)seen->count;
        seen->games[seen->count++] = game;
    }
    return sighting;
}

void seen_games_free(struct seen_games *seen)
{
    intern_free(&seen->names);
    intern_free(&seen->move_hashes);
    intern_free(&seen->sunk);
    free(seen->latest);
    free(seen->games);
    *seen = (struct seen_games){0};
}
