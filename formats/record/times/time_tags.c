#include "formats/record/times/time_tags.h"

#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/clock/clock_audit.h"

MESSAGE(MSG_TOO_MANY_LEAVES, "the game has more than {most} leaves");
MESSAGE(MSG_BAD_LEAVE, "{player}'s leave \"{text}\" is not FROM/TO, like 2026-07-01/2026-07-14");

enum {
    MAX_LEAVES = 200,
    QUOTED_BYTES = 60,
};

/* Lengths are compared first, and at compile time: every tag of every game comes by here. */
static inline bool is_named(const struct tag *tag, const char *name)
{
    return tag->name.len == strlen(name) && ascii_lower(*tag->name.data) == ascii_lower(*name) &&
           (slice_is(tag->name, name) || slice_is_caseless(tag->name, name));
}

struct time_tags time_tags_find(const struct record *record)
{
    struct time_tags found = {0};

    for (size_t i = 0; i < record->tag_count; i++) {
        const struct tag *tag = &record->tags[i];

        if (tag->name.len < strlen("FlagFall"))
            continue;
        if (is_named(tag, "FlagFall"))
            found.flag_fall = slice_trim(tag->value);
        else if (is_named(tag, "TimeControl"))
            found.control = slice_trim(tag->value);
        else if (is_named(tag, "Termination"))
            found.termination = tag->value;
        else if (is_named(tag, "WhiteTimeControl") || is_named(tag, "TimeControlWhite"))
            found.side_controls[WHITE] = slice_trim(tag->value);
        else if (is_named(tag, "BlackTimeControl") || is_named(tag, "TimeControlBlack"))
            found.side_controls[BLACK] = slice_trim(tag->value);
        else if (is_named(tag, "RecordedTermination"))
            found.recorded_termination = tag->value;
        else if (is_named(tag, "RecordedResult"))
            found.recorded_result = tag->value;
    }
    return found;
}

/* The tags that only a game with times needs. */
struct timeline_tags {
    struct slice site;
    struct slice date;
    struct slice time;
    struct slice reference;
    struct slice clocks[COLOUR_COUNT];
    struct slice leaves[COLOUR_COUNT];
    bool has_running_clock;
    bool is_relay;
    bool is_program[COLOUR_COUNT];
};

static struct timeline_tags find_timeline_tags(const struct record *record)
{
    struct timeline_tags found = {0};

    for (size_t i = 0; i < record->tag_count; i++) {
        const struct tag *tag = &record->tags[i];

        if (is_named(tag, "Site"))
            found.site = tag->value;
        else if (is_named(tag, "UTCDate"))
            found.date = tag->value;
        else if (is_named(tag, "UTCTime"))
            found.time = tag->value;
        else if (is_named(tag, "ReferenceTime"))
            found.reference = slice_trim(tag->value);
        else if (is_named(tag, "WhiteClock"))
            found.clocks[WHITE] = slice_trim(tag->value);
        else if (is_named(tag, "BlackClock"))
            found.clocks[BLACK] = slice_trim(tag->value);
        else if (is_named(tag, "WhiteLeave"))
            found.leaves[WHITE] = tag->value;
        else if (is_named(tag, "BlackLeave"))
            found.leaves[BLACK] = tag->value;
        else if (is_named(tag, "WhiteType"))
            found.is_program[WHITE] = slice_is_caseless(tag->value, "program");
        else if (is_named(tag, "BlackType"))
            found.is_program[BLACK] = slice_is_caseless(tag->value, "program");
        found.has_running_clock |= is_named(tag, "Clock");
        found.is_relay |= is_named(tag, "ePGN");
    }
    return found;
}

static enum time_writer find_writer(const struct timeline_tags *tags)
{
    struct slice site = tags->site;

    if (tags->is_relay || tags->reference.len)
        return WRITER_RELAY;
    if (slice_skip(&site, "https://") || slice_skip(&site, "http://"))
        slice_skip(&site, "www.");
    if (slice_skip(&site, "lichess.org") || slice_skip(&site, "lidraughts.org"))
        return slice_starts(site, "/broadcast") || slice_starts(site, "/study") ? WRITER_UNKNOWN
                                                                                : WRITER_LICHESS;
    if (slice_is_caseless(slice_take(site, strlen("chess.com")), "chess.com"))
        return WRITER_CHESSCOM;
    return slice_is_caseless(slice_take(site, strlen("iccf")), "iccf") ? WRITER_ICCF
                                                                       : WRITER_UNKNOWN;
}

static void read_start(struct timeline *t, const struct timeline_tags *tags)
{
    struct clock_display time;
    int64_t date_ms;

    if (t->start_ms == TIME_UNKNOWN && clock_display_parse(slice_trim(tags->time), &time) &&
        time.fields > 1 && time.ms >= 0 && instant_is_date(tags->date) &&
        instant_parse(tags->date, &date_ms))
        t->start_ms = date_ms + time.ms * (time.fields == 2 ? 60 : 1);
}

/*
 * WhiteClock and BlackClock are the latest readings from a relay, and the first ones elsewhere.
 * A relay's mark is easily lost, so only a Clock tag or two round numbers vouch for the latter.
 */
static void read_clocks(struct timeline *t, const struct timeline_tags *tags)
{
    enum colour due = t->stamps[t->plies].player;
    struct slice reference = tags->reference;
    struct clock_display dials[COLOUR_COUNT] = {{0}};
    bool has_both = true;

    for (int player = 0; player < COLOUR_COUNT; player++) {
        bool is_read = clock_display_parse(tags->clocks[player], &dials[player]);

        has_both &= is_read && dials[player].fields == 3;
        if (is_read)
            t->unowned_reading_ms[player] = MAX(t->unowned_reading_ms[player], dials[player].ms);
    }
    if (slice_skip(&reference, due == WHITE ? "W/" : "B/") &&
        instant_parse(reference, &t->since_ms) && has_both)
        t->latest_ms = MAX(dials[due].ms, 0);
    if (has_both && t->writer != WRITER_RELAY &&
        (tags->has_running_clock ||
         (dials[WHITE].ms % MINUTE_MS == 0 && dials[BLACK].ms % MINUTE_MS == 0))) {
        t->opening_ms[WHITE] = dials[WHITE].ms;
        t->opening_ms[BLACK] = dials[BLACK].ms;
    }
}

/* "FROM/TO". A TO that is only a date includes that day. */
static bool parse_leave(struct slice text, struct leave *out)
{
    struct slice from;

    if (!slice_split(&text, '/', &from) || !instant_parse(from, &out->from_ms) ||
        !instant_parse(text, &out->to_ms))
        return false;
    if (instant_is_date(text))
        out->to_ms += DAY_MS;
    return out->from_ms <= out->to_ms;
}

static bool read_leaves(struct timeline *t, enum colour player, struct slice list,
                        const struct sink *sink)
{
    struct slice text;

    while (slice_split(&list, ',', &text)) {
        struct leave leave = {.player = player};

        text = slice_trim(text);
        if (text.len == 0 || slice_is(text, "-"))
            continue;
        if (t->leave_count == MAX_LEAVES) {
            sink_report(sink, SEVERITY_WARNING, FINDING_BAD_CLOCK, (struct place){0},
                        MSG_NO_FLAG_RULED, MESSAGE_OF(MSG_TOO_MANY_LEAVES, MAX_LEAVES));
        } else if (!parse_leave(text, &leave)) {
            sink_report(
                sink, SEVERITY_WARNING, FINDING_BAD_CLOCK, (struct place){.at = text.data},
                MSG_NO_FLAG_RULED,
                MESSAGE_OF(MSG_BAD_LEAVE, colour_word(player), text_clip(text, QUOTED_BYTES)));
        } else if (timeline_add_leave(t, leave)) {
            continue;
        } else {
            return false;
        }
        t->is_doubtful = true;
        break;
    }
    return true;
}

bool time_tags_read(struct timeline *timeline, const struct record *record, const struct sink *sink)
{
    struct timeline_tags tags = find_timeline_tags(record);

    if (timeline->writer == WRITER_UNKNOWN)
        timeline->writer = find_writer(&tags);
    timeline->has_match_manager |= tags.is_program[WHITE] && tags.is_program[BLACK];
    read_start(timeline, &tags);
    read_clocks(timeline, &tags);
    return read_leaves(timeline, WHITE, tags.leaves[WHITE], sink) &&
           read_leaves(timeline, BLACK, tags.leaves[BLACK], sink);
}
