#include "formats/selection/fingerprint.h"

#include "formats/export/strip.h"
#include "lib/base/array.h"
#include "lib/event/intake/name.h"

static void absorb(struct fingerprint *print, uint64_t value)
{
    print->moves[0] = random_mix(print->moves[0] + value);
    print->moves[1] = random_mix(print->moves[1] ^ (value + 1)) + print->moves[0];
}

static void absorb_position(struct fingerprint *print, const struct position *pos)
{
    absorb(print, pos->game->ops->hash(pos));
}

static void absorb_line(struct fingerprint *print, const struct line *line)
{
    absorb_position(print, &line->start);
    for (size_t i = 0; i < line->count; i++) {
        const struct move *move = &line->moves[i];

        absorb(print, move->taken ^
                          random_mix((uint64_t)(move->from | move->to << 8 | move->becomes << 16)));
    }
    absorb_position(print, &line->end);
}

/* The commands that are part of the game, such as cards, however they are spaced. */
static void absorb_commands(struct fingerprint *print, const struct reading *reading,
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
            absorb(print, (unsigned char)ascii_lower(scratch->data[i]));
    scratch->len = start;
}

/* What could not be played counts as it is written. */
static void absorb_unplayed(struct fingerprint *print, const struct reading *reading)
{
    static const char *const setup_tags[] = {"FEN", "Variant", "GameType"};
    const struct record *record = reading->record;

    for (size_t i = 0; i < ARRAY_LEN(setup_tags) && !reading->has_line; i++)
        absorb(print, slice_hash(record_tag(record, setup_tags[i])));
    for (size_t i = reading->has_line ? reading->fault_token : 0; i < record->token_count; i++) {
        enum token_type type = record->tokens[i].type;

        if (type == TOKEN_OPEN)
            i = record_variation_end(record, i);
        else if (type != TOKEN_COMMENT && type != TOKEN_GLYPH)
            absorb(print, slice_hash(record_token(record, i)));
    }
}

static struct slice known(struct slice value)
{
    value = name_trim(value);
    return name_is_unknown(value) ? (struct slice){0} : value;
}

static uint32_t mark(struct slice value)
{
    return known(value).len ? (uint32_t)slice_hash(known(value)) | 1 : 0;
}

static void read_facts(const struct reading *reading, struct game_facts *facts)
{
    static const char *const mark_tags[] = {"UTCTime", "Time",  "StartTime",
                                            "EndTime", "Board", "Link"};
    const struct record *record = reading->record;
    struct slice date = record_tag(record, "Date"), round = record_tag(record, "Round");
    struct slice site = record_tag(record, "Site");
    uint32_t *next = facts->marks;

    facts->outcome = reading->recorded;
    facts->plies = (uint32_t)reading->line.count;
    facts->round = round_label_parse(round);
    for (size_t i = 0; i < ARRAY_LEN(mark_tags); i++)
        *next++ = mark(record_tag(record, mark_tags[i]));
    *next++ = tag_date_parse(date, &facts->date) ? 0 : mark(date);
    *next++ = facts->round.number ? 0 : mark(round);
    /* Servers give each game's own address as its site. */
    *next = slice_find(site, "://") ? mark(site) : 0;
}

void fingerprint_write(const struct reading *reading, struct buffer *out)
{
    static const char *const name_tags[PRINT_NAME_COUNT] = {"White", "Black", "Event", "Site"};
    struct fingerprint print = {{reading->game ? slice_hash(slice_of(reading->game->name)) : 0}};

    if (reading->has_line)
        absorb_line(&print, &reading->line);
    if (reading->has_line && reading->line.start.game->ops->command)
        absorb_commands(&print, reading, out);
    if (!reading->sound)
        absorb_unplayed(&print, reading);
    read_facts(reading, &print.facts);
    for (size_t i = 0; i < PRINT_NAME_COUNT; i++)
        print.names[i] = known(record_tag(reading->record, name_tags[i]));
    buffer_add(out, (struct slice){(const char *)&print, sizeof(print)});
    for (size_t i = 0; i < PRINT_NAME_COUNT; i++)
        buffer_add(out, print.names[i]);
}

struct fingerprint fingerprint_read(struct slice bytes)
{
    struct fingerprint print;

    memcpy(&print, bytes.data, sizeof(print));
    bytes = slice_drop(bytes, sizeof(print));
    for (size_t i = 0; i < PRINT_NAME_COUNT; i++) {
        print.names[i] = slice_take(bytes, print.names[i].len);
        bytes = slice_drop(bytes, print.names[i].len);
    }
    return print;
}
