#include "cmd/service/overwrite/lost_games.h"

#include <stdlib.h>

#include "cmd/service/record/game_reader.h"
#include "lib/base/array.h"
#include "lib/base/intern.h"
#include "lib/base/random.h"
#include "lib/base/result.h"

/* The games of the old file, by their hashes. */
struct old_games {
    struct intern hashes;
    size_t *unmatched; /* how many with each hash the new file has not shown yet */
    size_t capacity;
    struct lost_games counts;
};

static uint64_t extend(uint64_t hash, struct slice text)
{
    return random_mix(hash ^ slice_hash(text));
}

static uint64_t hash_of_tags(const struct record *record)
{
    static const char *const names[] = {"Event", "Date", "Round", "White", "Black", "FEN"};
    uint64_t hash = 0;

    for (size_t i = 0; i < ARRAY_LEN(names); i++)
        hash = extend(hash, record_tag(record, names[i]));
    return hash;
}

static struct slice bytes_of(const uint64_t *hash)
{
    return (struct slice){(const char *)hash, sizeof(*hash)};
}

static bool has_result(const struct record *record)
{
    struct outcome outcome;

    return (result_parse(record_tag(record, "Result"), &outcome) &&
            outcome.result != RESULT_NONE) ||
           (result_parse(record->closing_result, &outcome) && outcome.result != RESULT_NONE);
}

static uint64_t with_result(uint64_t hash)
{
    return extend(hash, SLICE("result"));
}

static bool add_old_game(struct old_games *old, const struct record *record)
{
    uint64_t hash = hash_of_tags(record);
    size_t known = old->hashes.count;

    for (size_t i = 0; i < record->token_count; i++)
        hash = extend(hash, record_token(record, i));
    if (has_result(record))
        hash = with_result(hash);

    int number = intern_add(&old->hashes, bytes_of(&hash));
    if (number == INTERN_NONE || !ARRAY_RESERVE(old->unmatched, old->capacity, old->hashes.count))
        return false;
    old->unmatched[number] = (size_t)number == known ? 1 : old->unmatched[number] + 1;
    old->counts.total++;
    old->counts.lost++;
    old->counts.blank += !record->token_count && !has_result(record) && !record_fen(record).len;
    return true;
}

/* The count of old games with that hash if any is left, else `otherwise`. */
static size_t *find_unmatched(const struct old_games *old, uint64_t hash, size_t *otherwise)
{
    int number = intern_find(&old->hashes, bytes_of(&hash));

    return number != INTERN_NONE && old->unmatched[number] ? &old->unmatched[number] : otherwise;
}

/* A new game stands for the longest old one that it begins with. */
static bool match_new_game(struct old_games *old, const struct record *record)
{
    uint64_t hash = hash_of_tags(record);
    bool is_finished = has_result(record);
    size_t *longest = NULL;

    for (size_t i = 0; old->unmatched && i <= record->token_count; i++) {
        longest = find_unmatched(old, hash, longest);
        if (is_finished)
            longest = find_unmatched(old, with_result(hash), longest);
        if (i < record->token_count)
            hash = extend(hash, record_token(record, i));
    }
    if (longest) {
        --*longest;
        old->counts.lost--;
    }
    return true;
}

static bool visit_games(const char *path, struct old_games *old,
                        bool (*visit)(struct old_games *old, const struct record *record))
{
    struct game_reader *reader = game_reader_new(path);
    enum game_reader_status status = reader ? GAME_READER_GAME : GAME_READER_FAILED;
    struct record record;

    while (status == GAME_READER_GAME) {
        status = game_reader_next_record(reader, &record, NULL);
        if (status == GAME_READER_GAME && !visit(old, &record))
            status = GAME_READER_FAILED;
    }
    game_reader_free(reader);
    return status == GAME_READER_END;
}

bool lost_games_count(const char *old_path, const char *new_path, struct lost_games *out)
{
    struct old_games old = {0};
    bool ok =
        visit_games(old_path, &old, add_old_game) && visit_games(new_path, &old, match_new_game);

    *out = old.counts;
    intern_free(&old.hashes);
    free(old.unmatched);
    return ok;
}
