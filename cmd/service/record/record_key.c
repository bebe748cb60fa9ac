#include "cmd/service/record/record_key.h"

#include "formats/record/export/strip.h"
#include "lib/base/array.h"

enum {
    PIECE_STRIDE = 11 /* sets the digits of two pieces on one square apart */
};

enum kind_evidence record_kind_evidence(const struct reading *reading)
{
    if (reading->kind_source == KIND_FROM_OPTION || reading->kind_source == KIND_FROM_TAG)
        return reading->game ? KIND_EVIDENCE_NAMED : KIND_EVIDENCE_NONE;
    return reading->kind_source == KIND_UNKNOWN && game_is_default(reading->game)
               ? KIND_EVIDENCE_ASSUMED
               : KIND_EVIDENCE_GUESSED;
}

bool record_is_unsound(const struct reading *reading)
{
    return !reading->sound || record_tag(reading->record, "Unsound").len;
}

static void hash_value(uint64_t hash[2], uint64_t value)
{
    hash[0] = random_mix(hash[0] + value);
    hash[1] = random_mix(hash[1] ^ (value + 1)) + hash[0];
}

/* move_hash() has scrambled each move, so one multiplication for each half is enough. */
static void hash_line(uint64_t hash[2], const struct line *line)
{
    uint64_t first = hash[0], second = hash[1];

    for (size_t i = 0; i < line->count; i++) {
        uint64_t move = move_hash(line->moves[i]);

        first = (first ^ first >> 32 ^ move) * UINT64_C(0x9e3779b97f4a7c15);
        second = ((second ^ second >> 29) + move) * UINT64_C(0xbf58476d1ce4e5b9);
    }
    hash[0] = first;
    hash[1] = second;
}

/* For a start that could not be set up, of the tags that give it. */
static uint64_t hash_start(const struct reading *reading)
{
    static const char *const setup_tags[] = {"FEN", "Variant", "GameType"};
    uint64_t hash = 0;

    if (reading->has_line)
        return reading->line.start.game->ops->hash(&reading->line.start);
    for (size_t i = 0; i < ARRAY_LEN(setup_tags); i++)
        hash = random_mix(hash + slice_hash(record_tag(reading->record, setup_tags[i])));
    return hash;
}

/* The commands that are part of the game, such as cards, however they are spaced. */
static void hash_commands(uint64_t hash[2], const struct reading *reading, struct buffer *scratch)
{
    size_t start = scratch->len;
    struct slice comment;

    for (size_t ply = 0; ply <= reading->line.count; ply++)
        for (struct comment_cursor cursor = reading_comments(reading, ply);
             comment_cursor_next(&cursor, &comment);)
            strip_comment(reading, comment, STRIP_COMMENTS, scratch);
    for (size_t i = start; i < scratch->len; i++)
        if (!ascii_is_space(scratch->data[i]))
            hash_value(hash, (unsigned char)ascii_lower(scratch->data[i]));
    scratch->len = start;
}

/* Steps to the next word of the main line from *token on, and gives its hash. */
static bool next_unread(const struct record *record, size_t *token, uint64_t *hash)
{
    while (*token < record->token_count) {
        size_t at = (*token)++;
        enum token_type type = record->tokens[at].type;

        if (type == TOKEN_OPEN) {
            *token = record_variation_end(record, at) + 1;
        } else if (type != TOKEN_COMMENT && type != TOKEN_GLYPH) {
            *hash = slice_hash(record_token(record, at));
            return true;
        }
    }
    return false;
}

static size_t first_unread(const struct reading *reading)
{
    return reading->has_line ? reading->fault_token : 0;
}

void record_hash_moves(const struct reading *reading, struct buffer *scratch, uint64_t hash[2])
{
    const struct line *line = &reading->line;
    uint64_t word;

    hash[0] = hash[1] = 0;
    hash_value(hash, hash_start(reading));
    hash_line(hash, line);
    if (reading->has_line)
        hash_value(hash, line->end.game->ops->hash(&line->end));
    if (reading->has_line && line->start.game->ops->command)
        hash_commands(hash, reading, scratch);
    for (size_t token = first_unread(reading); next_unread(reading->record, &token, &word);)
        hash_value(hash, word);
}

static void read_stamps(const struct record *record, uint64_t stamps[STAMP_COUNT])
{
    /* Servers give each game's own address as its site. */
    static const char *const tags[STAMP_COUNT] = {
        [STAMP_UTC_DATE] = "UTCDate",
        [STAMP_UTC_TIME] = "UTCTime",
        [STAMP_TIME] = "Time",
        [STAMP_START_TIME] = "StartTime",
        [STAMP_GAME_START_TIME] = "GameStartTime",
        [STAMP_GAME_ID] = "GameId",
        [STAMP_FICS_NUMBER] = "FICSGamesDBGameNo",
        [STAMP_LINK] = "Link",
        [STAMP_GAME_URL] = "GameURL",
        [STAMP_SITE_URL] = "Site",
        [STAMP_DATE_TEXT] = "Date",
    };

    for (enum game_stamp stamp = 0; stamp < STAMP_COUNT; stamp++)
        if (tags[stamp])
            stamps[stamp] = game_stamp_parse(stamp, record_tag(record, tags[stamp]));
}

/* A game's id is the end of its address. */
static struct slice last_word(struct slice text)
{
    size_t start = text.len;

    while (start > 0 &&
           (ascii_is_letter(text.data[start - 1]) || ascii_is_digit(text.data[start - 1])))
        start--;
    return slice_drop(text, start);
}

/* lidraughts gives each game of a micro-match the id of the other. */
static void read_match(const struct record *record, struct game_key *key)
{
    struct slice other = last_word(record_tag(record, "MicroMatch"));
    int64_t number;

    if (other.len) {
        struct slice id = record_tag(record, "GameId");
        struct slice own = last_word(id.len ? id : record_tag(record, "Site"));

        key->match = game_key_match(random_mix(slice_hash(own)) + random_mix(slice_hash(other)));
    }
    if (slice_to_int(record_tag(record, "MatchGame"), 1, GAME_KEY_MAX_MATCH_GAME, &number))
        key->match_game = (int)number;
    key->stage = game_key_stage_named(record_tag(record, "MatchStage"));
}

/*
 * A digit tells what arrived where, as a scoresheet does. After a slip has put a piece on another
 * square, the digits of its later moves therefore agree again.
 */
static void write_digits(const struct reading *reading, struct buffer *out)
{
    const struct move *moves = reading->line.moves;
    size_t count = reading->line.count;
    uint64_t word;

    if (!buffer_reserve(out, count + 1))
        return;

    char *digits = out->data + out->len;
    for (size_t i = 0; i < count; i++)
        digits[i] = game_key_digit(moves[i].to + (uint64_t)PIECE_STRIDE * moves[i].becomes);
    out->len += count;
    for (size_t token = first_unread(reading); next_unread(reading->record, &token, &word);)
        buffer_add_char(out, game_key_digit(word));
}

void record_key_write(const struct reading *reading, struct buffer *out)
{
    struct game_key key = {record_kind_evidence(reading), record_is_unsound(reading)};
    struct buffer digits = {0};
    uint64_t hash[2];

    read_stamps(reading->record, key.stamps);
    read_match(reading->record, &key);
    write_digits(reading, &digits);
    key.moves = slice_take(buffer_slice(&digits), reading->line.count);
    key.unread = slice_drop(buffer_slice(&digits), reading->line.count);
    /* A set-up that is at fault may be a slip too. */
    if (reading->has_line && (digits.len || record_fen(reading->record).len))
        key.start_hash = (uint32_t)hash_start(reading);
    if (digits.len) {
        record_hash_moves(reading, out, hash);
        key.line_hash = (uint32_t)hash[1];
    }
    game_key_write(&key, out);
    out->failed |= digits.failed;
    buffer_free(&digits);
}
