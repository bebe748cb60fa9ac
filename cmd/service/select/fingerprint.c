#include "cmd/service/select/fingerprint.h"

#include "formats/record/export/strip.h"
#include "lib/base/array.h"
#include "lib/players/name.h"

static void hash_value(struct fingerprint *fingerprint, uint64_t value)
{
    fingerprint->moves[0] = random_mix(fingerprint->moves[0] + value);
    fingerprint->moves[1] = random_mix(fingerprint->moves[1] ^ (value + 1)) + fingerprint->moves[0];
}

static void hash_position(struct fingerprint *fingerprint, const struct position *pos)
{
    hash_value(fingerprint, pos->game->ops->hash(pos));
}

static void hash_line(struct fingerprint *fingerprint, const struct line *line)
{
    hash_position(fingerprint, &line->start);
    for (size_t i = 0; i < line->count; i++)
        hash_value(fingerprint, move_hash(line->moves[i]));
    hash_position(fingerprint, &line->end);
}

/* The commands that are part of the game, such as cards, however they are spaced. */
static void hash_commands(struct fingerprint *fingerprint, const struct reading *reading,
                          struct buffer *scratch)
{
    size_t start = scratch->len;
    struct slice comment;

    for (size_t ply = 0; ply <= reading->line.count; ply++)
        for (struct comment_cursor cursor = reading_comments(reading, ply);
             comment_cursor_next(&cursor, &comment);)
            strip_comment(reading, comment, STRIP_COMMENTS, scratch);
    for (size_t i = start; i < scratch->len; i++)
        if (!ascii_is_space(scratch->data[i]))
            hash_value(fingerprint, (unsigned char)ascii_lower(scratch->data[i]));
    scratch->len = start;
}

/* What could not be played counts as it is written. */
static void hash_unplayed(struct fingerprint *fingerprint, const struct reading *reading)
{
    static const char *const setup_tags[] = {"FEN", "Variant", "GameType"};
    const struct record *record = reading->record;

    for (size_t i = 0; i < ARRAY_LEN(setup_tags) && !reading->has_line; i++)
        hash_value(fingerprint, slice_hash(record_tag(record, setup_tags[i])));
    for (size_t i = reading->has_line ? reading->fault_token : 0; i < record->token_count; i++) {
        enum token_type type = record->tokens[i].type;

        if (type == TOKEN_OPEN)
            i = record_variation_end(record, i);
        else if (type != TOKEN_COMMENT && type != TOKEN_GLYPH)
            hash_value(fingerprint, slice_hash(record_token(record, i)));
    }
}

static struct slice known(struct slice value)
{
    value = name_trim(value);
    return name_is_unknown(value) ? (struct slice){0} : value;
}

static uint32_t tag_hash(struct slice value)
{
    return known(value).len ? (uint32_t)slice_hash(known(value)) | 1 : 0;
}

static void read_facts(const struct reading *reading, struct game_facts *facts)
{
    static const char *const hashed_tags[] = {"UTCTime", "Time",  "StartTime",
                                              "EndTime", "Board", "Link"};
    const struct record *record = reading->record;
    struct slice date = record_tag(record, "Date"), round = record_tag(record, "Round");
    struct slice site = record_tag(record, "Site");
    uint32_t *next = facts->tag_hashes;

    facts->outcome = reading->recorded;
    facts->plies = (uint32_t)reading->line.count;
    facts->round = round_label_parse(round);
    for (size_t i = 0; i < ARRAY_LEN(hashed_tags); i++)
        *next++ = tag_hash(record_tag(record, hashed_tags[i]));
    *next++ = date_parse_exact(date, &facts->date) ? 0 : tag_hash(date);
    *next++ = facts->round.number ? 0 : tag_hash(round);
    /* Servers give each game's own address as its site. */
    *next = slice_find(site, "://") ? tag_hash(site) : 0;
}

void fingerprint_write(const struct reading *reading, struct buffer *out)
{
    static const char *const name_tags[FINGERPRINT_NAME_COUNT] = {"White", "Black", "Event",
                                                                  "Site"};
    struct fingerprint fingerprint = {
        {reading->game ? slice_hash(slice_of(reading->game->name)) : 0}};

    if (reading->has_line)
        hash_line(&fingerprint, &reading->line);
    if (reading->has_line && reading->line.start.game->ops->command)
        hash_commands(&fingerprint, reading, out);
    if (!reading->sound)
        hash_unplayed(&fingerprint, reading);
    read_facts(reading, &fingerprint.facts);
    for (size_t i = 0; i < FINGERPRINT_NAME_COUNT; i++)
        fingerprint.names[i] = known(record_tag(reading->record, name_tags[i]));
    buffer_add(out, (struct slice){(const char *)&fingerprint, sizeof(fingerprint)});
    for (size_t i = 0; i < FINGERPRINT_NAME_COUNT; i++)
        buffer_add(out, fingerprint.names[i]);
}

struct fingerprint fingerprint_read(struct slice bytes)
{
    struct fingerprint fingerprint;

    memcpy(&fingerprint, bytes.data, sizeof(fingerprint));
    bytes = slice_drop(bytes, sizeof(fingerprint));
    for (size_t i = 0; i < FINGERPRINT_NAME_COUNT; i++) {
        fingerprint.names[i] = slice_take(bytes, fingerprint.names[i].len);
        bytes = slice_drop(bytes, fingerprint.names[i].len);
    }
    return fingerprint;
}
