#include "formats/record/export/strip.h"

#include "lib/base/array.h"

MESSAGE(MSG_STRIP_WORD_EXPECTED,
        "expected comments, prose, clocks, variations, glyphs, tags or all");

static const struct {
    const char *name;
    enum strip strip;
} names[] = {
    {"comments", STRIP_COMMENTS}, {"prose", STRIP_PROSE},
    {"clocks", STRIP_CLOCKS},     {"variations", STRIP_VARIATIONS},
    {"glyphs", STRIP_GLYPHS},     {"nags", STRIP_GLYPHS},
    {"tags", STRIP_TAGS},         {"all", STRIP_ALL},
};

bool strip_parse(struct slice list, unsigned *strip, struct finding *why)
{
    struct slice name;

    while (slice_split(&list, ',', &name)) {
        size_t i = 0;

        while (i < ARRAY_LEN(names) && !slice_is_caseless(slice_trim(name), names[i].name))
            i++;
        if (i == ARRAY_LEN(names))
            return finding_set(why, FINDING_USAGE, MSG_STRIP_WORD_EXPECTED);
        *strip |= names[i].strip;
    }
    return true;
}

/* The tags that a ruling may rest on, and the flag that keeps each; 0 if it always stays. */
static const struct {
    const char *name;
    unsigned kept_by;
} ruling_tags[] = {
    {"Adjudication", 0},
    {"Claim", 0},
    {"FlagFall", 0},
    {"RecordedResult", 0},
    {"RecordedTermination", 0},
    {"TimeControl", KEEP_CONTROL_TAGS},
    {"WhiteTimeControl", KEEP_CONTROL_TAGS},
    {"BlackTimeControl", KEEP_CONTROL_TAGS},
    {"TimeControlWhite", KEEP_CONTROL_TAGS},
    {"TimeControlBlack", KEEP_CONTROL_TAGS},
    {"Clock", KEEP_CLOCK_TAGS},
    {"WhiteClock", KEEP_CLOCK_TAGS},
    {"BlackClock", KEEP_CLOCK_TAGS},
    {"WhiteLeave", KEEP_CLOCK_TAGS},
    {"BlackLeave", KEEP_CLOCK_TAGS},
    {"WhiteType", KEEP_CLOCK_TAGS},
    {"BlackType", KEEP_CLOCK_TAGS},
    {"ReferenceTime", KEEP_CLOCK_TAGS},
    {"ePGN", KEEP_CLOCK_TAGS},
    {"UTCDate", KEEP_START_TAGS},
    {"UTCTime", KEEP_START_TAGS},
};

bool strip_keeps_tag(unsigned strip, struct slice name)
{
    if (!(strip & STRIP_TAGS))
        return true;
    for (size_t i = 0; i < ARRAY_LEN(ruling_tags); i++)
        if (slice_is_caseless(name, ruling_tags[i].name))
            return !ruling_tags[i].kept_by || strip & ruling_tags[i].kept_by;
    return false;
}

static bool is_clock_command(struct slice name)
{
    static const char *const clocks[] = {"clk",       "emt",   "egt",    "mct",  "clock",
                                         "timestamp", "ccsnt", "adjust", "press"};

    for (size_t i = 0; i < ARRAY_LEN(clocks); i++)
        if (slice_is_caseless(name, clocks[i]))
            return true;
    return false;
}

bool is_game_command(const struct reading *reading, struct slice name, struct slice value)
{
    struct position trial;

    return reading->game && reading->game->ops->command &&
           position_setup(&trial, reading->game, NULL, NULL) &&
           reading->game->ops->command(&trial, name, value, NULL) != COMMAND_IGNORED;
}

void strip_comment(const struct reading *reading, struct slice comment, unsigned strip,
                   struct buffer *out)
{
    struct slice rest = comment, name, value;
    const char *done = comment.data;

    while ((strip & STRIP_COMMENTS) && comment_next_command(&rest, &name, &value)) {
        enum strip kind = is_clock_command(name) ? STRIP_CLOCKS : STRIP_COMMANDS;
        const char *bracket = name.data;

        while (bracket > done && *bracket != '[')
            bracket--;
        if (!(strip & STRIP_PROSE))
            buffer_add(out, slice_between(done, bracket));
        if (!(strip & (is_game_command(reading, name, value) ? STRIP_GAME : kind)))
            buffer_add(out, slice_between(bracket, rest.data));
        buffer_add_char(out, ' ');
        done = rest.data;
    }
    if (!(strip & STRIP_PROSE))
        buffer_add(out, slice_between(done, slice_end(comment)));
}

static void add_stripped_comment(const struct reading *reading, size_t token, unsigned strip,
                                 struct buffer *out)
{
    struct slice whole = record_token(reading->record, token);
    struct slice text = record_comment(reading->record, token);
    size_t start = out->len, text_start;

    buffer_add(out, slice_between(whole.data, text.data));
    text_start = out->len;
    strip_comment(reading, text, strip, out);
    if (slice_trim(slice_drop(buffer_slice(out), text_start)).len == 0)
        out->len = start;
    else
        buffer_add(out, slice_between(slice_end(text), slice_end(whole)));
}

static bool is_stripped(enum token_type type, unsigned strip)
{
    return (type == TOKEN_COMMENT && (strip & STRIP_COMMENTS)) ||
           (type == TOKEN_GLYPH && (strip & STRIP_GLYPHS)) ||
           (type == TOKEN_OPEN && (strip & STRIP_VARIATIONS));
}

/* A record may have very many ranges, so this is a binary search. */
static size_t first_token_from(const struct record *record, const char *at)
{
    size_t low = 0, high = record->token_count;

    while (low < high) {
        size_t middle = low + (high - low) / 2;

        if (record_token(record, middle).data < at)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void strip_verbatim(const struct reading *reading, struct slice range, unsigned strip,
                    struct buffer *out)
{
    const struct record *record = reading->record;
    const char *done = range.data, *end = slice_end(range);

    for (size_t i = first_token_from(record, done); i < record->token_count; i++) {
        const char *start = record_token(record, i).data;
        enum token_type type = record->tokens[i].type;

        if (start >= end)
            break;
        if (!is_stripped(type, strip))
            continue;
        buffer_add(out, slice_between(done, start));
        if (type == TOKEN_COMMENT)
            add_stripped_comment(reading, i, strip, out);
        else if (type == TOKEN_OPEN)
            i = record_variation_end(record, i);
        done = MIN(record_token(record, i).data + record->tokens[i].len, end);
        if (done < end && !ascii_is_space(*done))
            buffer_add_char(out, ' ');
    }
    buffer_add(out, slice_between(done, end));
}
