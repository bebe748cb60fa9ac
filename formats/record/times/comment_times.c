#include "formats/record/times/comment_times.h"

#include "formats/record/times/engine_comment.h"
#include "formats/record/times/fast_clock_comment.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/clock/clock_audit.h"

MESSAGE(MSG_TOTAL_TIME_GOES_DOWN, "{player}'s total time goes down");
MESSAGE(MSG_BAD_TIME_COMMAND, "\"{value}\" is no value for [%{command}], and is ignored; write it "
                              "like [%{command} {example}]");

enum {
    QUOTED_BYTES = 40,
    MAX_TENTHS = 999999999, /* three years; a longer number is a Unix time */
    UNIX_SECONDS_DIGITS = 10,
    UNIX_MILLISECONDS_DIGITS = 13,
};

/* A count that only rises: the time used so far, or the face of a mechanical clock. */
struct total_time {
    int64_t ms;
    int64_t move; /* the player's own after which it was read; 0 before the first */
};

struct comment_scan {
    struct timeline *timeline;
    const struct reading *reading;
    const struct sink *sink;
    size_t ply;           /* the moves before this comment */
    bool follows_reading; /* an earlier comment on this move has one */
    struct total_time totals[COLOUR_COUNT];
    size_t counted_plies;
    int64_t moves[COLOUR_COUNT]; /* among the counted plies */
    bool has_other_fields;       /* some reading is not like 1:30 */
    bool has_warned;
    bool failed;
};

bool comment_times_open(struct timeline *timeline, const struct reading *reading)
{
    struct line_cursor cursor;

    if (timeline->stamps)
        return true;
    if (!timeline_open(timeline))
        return false;

    struct turn turn = position_turn(&reading->line.start);

    timeline->first_number = turn.number;
    timeline->is_over = reading->sound && position_is_over(&reading->line.end);
    if (!reading->game->irregular_turns && reading->line.change_count == 0) {
        for (size_t i = 0; i <= timeline->plies; i++)
            timeline->stamps[i].player = i % 2 ? colour_other(turn.player) : turn.player;
        return true;
    }
    line_seek(&cursor, &reading->line, 0);
    do
        timeline->stamps[cursor.ply].player = position_turn(&cursor.position).player;
    while (line_step(&cursor));
    return true;
}

static struct recorded_times *last_stamp(const struct comment_scan *scan)
{
    return &scan->timeline->stamps[scan->ply - 1];
}

static inline void set_reading(struct comment_scan *scan, struct clock_display display)
{
    last_stamp(scan)->left_ms = display.ms;
    last_stamp(scan)->precision_ms = (int32_t)display.precision_ms;
    scan->timeline->has_readings = true;
    scan->has_other_fields |= display.fields != 2 || display.precision_ms < SECOND_MS;
}

/* A time as a clock shows it, or a duration such as "1d2h". */
static bool read_time(struct slice value, struct clock_display *out)
{
    if (clock_display_parse(value, out))
        return true;
    *out = (struct clock_display){.precision_ms = SECOND_MS};
    return duration_take(&value, &out->ms) && value.len == 0;
}

/* One reading, or both players', each perhaps after the letter of its colour. */
static bool read_clock(struct comment_scan *scan, struct slice value)
{
    struct slice words[COLOUR_COUNT + 1];
    size_t count = 0;

    while (count < ARRAY_LEN(words) && slice_word(&value, &words[count]))
        count++;
    for (size_t i = 0; i < count && count <= COLOUR_COUNT; i++) {
        char letter = ascii_lower(*words[i].data);
        bool is_named = letter == 'w' || letter == 'b';
        enum colour owner = (is_named ? letter == 'w' : i == 0) ? WHITE : BLACK;
        struct clock_display display;

        if (!read_time(slice_drop(words[i], is_named), &display) ||
            (count > 1 && !is_named && display.fields < 2))
            return false;
        if (scan->ply == 0 && (is_named || count > 1))
            scan->timeline->opening_ms[owner] = display.ms;
        if (scan->ply > 0 && (owner == last_stamp(scan)->player || (!is_named && count == 1)))
            set_reading(scan, display);
        else
            scan->timeline->unowned_reading_ms[owner] =
                MAX(scan->timeline->unowned_reading_ms[owner], display.ms);
    }
    return count <= COLOUR_COUNT;
}

static bool read_spent(struct comment_scan *scan, struct slice value)
{
    struct clock_display display;

    if (!read_time(value, &display) || display.ms < 0)
        return false;
    if (scan->ply > 0)
        last_stamp(scan)->spent_ms = display.ms;
    /* A relay marks only the first game of a file, but gives each time a comment of its own. */
    if (scan->follows_reading)
        scan->timeline->writer = WRITER_RELAY;
    return true;
}

/* A move's time is the rise of its player's total since the move before. */
static bool read_total(struct comment_scan *scan, struct slice value, bool is_face)
{
    struct clock_display display;

    if (!read_time(value, &display) || display.ms < 0)
        return false;
    if (scan->ply == 0)
        return true;
    for (; scan->counted_plies < scan->ply; scan->counted_plies++)
        scan->moves[scan->timeline->stamps[scan->counted_plies].player]++;

    struct recorded_times *stamp = last_stamp(scan);
    struct total_time before = scan->totals[stamp->player];
    int64_t move = scan->moves[stamp->player];
    int64_t rise_ms = display.ms - before.ms;

    scan->totals[stamp->player] = (struct total_time){display.ms, move};
    /* A mechanical clock shows the hour: it starts anywhere, and passes twelve. */
    if (is_face && move == 1 && display.ms >= HOUR_MS)
        return true;
    if (is_face && rise_ms < -6 * HOUR_MS)
        rise_ms += before.ms >= 13 * HOUR_MS ? DAY_MS : 12 * HOUR_MS;
    if (rise_ms < 0) {
        if (!scan->has_warned)
            sink_report(scan->sink, SEVERITY_WARNING, FINDING_CLOCK_MISMATCH,
                        (struct place){.ply = scan->ply}, MSG_NO_FLAG_RULED,
                        MESSAGE_OF(MSG_TOTAL_TIME_GOES_DOWN, colour_word(stamp->player)));
        scan->timeline->is_doubtful = scan->has_warned = true;
    } else if (before.move + 1 == move && stamp->spent_ms == TIME_UNKNOWN) {
        stamp->spent_ms = rise_ms;
    }
    return true;
}

static bool read_game_time(struct comment_scan *scan, struct slice value)
{
    return read_total(scan, value, false);
}

static bool read_clock_display(struct comment_scan *scan, struct slice value)
{
    return read_total(scan, value, true);
}

/* Where the instant of this comment belongs: to its move, or to the start of the game. */
static int64_t *instant_of(const struct comment_scan *scan)
{
    return scan->ply > 0 ? &last_stamp(scan)->at_ms : &scan->timeline->start_ms;
}

/* In seconds, perhaps with decimals, or in milliseconds. */
static bool parse_unix_time(struct slice text, int64_t *out_ms)
{
    struct slice rest = text;
    size_t digits = slice_run(&rest, ascii_is_digit, true).len;
    int64_t ms;

    if (digits == UNIX_MILLISECONDS_DIGITS)
        return rest.len == 0 && slice_to_int(text, 0, INT64_MAX, out_ms);
    if (digits != UNIX_SECONDS_DIGITS || !time_take_number(&text, &ms) || text.len)
        return false;
    *out_ms = ms;
    return true;
}

static bool read_instant(struct comment_scan *scan, struct slice value)
{
    struct timeline *t = scan->timeline;

    if (!instant_parse(value, instant_of(scan)))
        return false;
    /* The next move's clock may have started at any hour of a bare date. */
    if (instant_is_date(value))
        t->stamps[scan->ply].rounding_ms = DAY_MS;
    return true;
}

static bool read_timestamp(struct comment_scan *scan, struct slice value)
{
    int64_t tenths;

    if (!slice_to_int(value, 0, MAX_TENTHS, &tenths))
        return parse_unix_time(value, instant_of(scan)) || read_instant(scan, value);
    if (scan->ply > 0)
        last_stamp(scan)->spent_ms = tenths * 100;
    return true;
}

static bool read_sent(struct comment_scan *scan, struct slice value)
{
    scan->timeline->writer = WRITER_ICCF;
    return read_instant(scan, value);
}

/* "white +2m", which counts before the next move. */
static bool read_correction(struct comment_scan *scan, struct slice value)
{
    struct slice side;
    int64_t added_ms;

    if (slice_word(&value, &side) && duration_parse(slice_trim(value), &added_ms)) {
        for (enum colour player = WHITE; player <= BLACK; player++) {
            int64_t *total_ms = &scan->timeline->stamps[scan->ply].adjust_ms[player];

            if (slice_is_caseless(side, colour_name(player))) {
                *total_ms = MAX(MIN(*total_ms + added_ms, MAX_DURATION_MS), -MAX_DURATION_MS);
                return true;
            }
        }
    }
    scan->timeline->is_doubtful = true;
    return false;
}

/* "white 2026-09-12T12:01:43Z": a turn ended then, with no move. */
static bool read_press(struct comment_scan *scan, struct slice value)
{
    struct press press = {.ply = scan->ply};
    struct slice side = {0};

    slice_word(&value, &side);
    press.player = slice_is_caseless(side, colour_name(BLACK)) ? BLACK : WHITE;
    if (!slice_is_caseless(side, colour_name(press.player)) ||
        !instant_parse(slice_trim(value), &press.at_ms)) {
        scan->timeline->is_doubtful = true;
        return false;
    }
    scan->failed |= !timeline_add_press(scan->timeline, press);
    return true;
}

static const struct time_command {
    const char *name;
    bool (*read)(struct comment_scan *scan, struct slice value);
    const char *example;
} commands[] = {
    {"clk", read_clock, "1:30:00"},
    {"emt", read_spent, "0:01:30"},
    {"clock", read_clock, "w1:30:00 B1:29:40"},
    {"timestamp", read_timestamp, "2026-09-12T12:01:43Z"},
    {"egt", read_game_time, "0:01:30"},
    {"mct", read_clock_display, "17:10:42"},
    {"ccsnt", read_sent, "2026.09.12,12:01"},
    {"adjust", read_correction, "white +2m"},
    {"press", read_press, "white 2026-09-12T12:01:43Z"},
};

static bool open_stamps(struct comment_scan *scan)
{
    if (!scan->failed && !scan->timeline->stamps &&
        !comment_times_open(scan->timeline, scan->reading))
        scan->failed = true;
    return !scan->failed;
}

static void read_command(struct comment_scan *scan, struct slice name, struct slice value)
{
    for (const struct time_command *c = commands; c < commands + ARRAY_LEN(commands); c++) {
        if (!slice_is_caseless(name, c->name))
            continue;
        scan->timeline->has_time_commands = true;
        if (value.len == 0 || !open_stamps(scan) || c->read(scan, value) || scan->has_warned)
            return;
        scan->has_warned = true;
        value = text_clip(value, QUOTED_BYTES);
        sink_report(scan->sink, SEVERITY_WARNING, FINDING_BAD_CLOCK,
                    ((struct place){.at = value.data, .ply = scan->ply}), MSG_BAD_TIME_COMMAND,
                    value, c->name, c->example);
        return;
    }
}

static void read_engine_comment(struct comment_scan *scan, struct slice comment)
{
    struct engine_time time;

    if (scan->ply == 0 || !engine_time_parse(comment, &time) || !open_stamps(scan))
        return;

    struct recorded_times *stamp = last_stamp(scan);

    stamp->from_book |= time.from_book;
    scan->timeline->has_times_in_words |= !time.from_book;
    scan->timeline->has_match_manager |= !time.from_book;
    if (stamp->spent_ms == TIME_UNKNOWN && time.spent_ms != TIME_UNKNOWN) {
        stamp->spent_ms = time.spent_ms;
        stamp->rounding_ms = (int32_t)time.rounding_ms;
    }
    if (stamp->left_ms == TIME_UNKNOWN && time.left_ms != TIME_UNKNOWN)
        set_reading(scan, (struct clock_display){time.left_ms, time.precision_ms, 1});
}

static void read_comment(struct comment_scan *scan, size_t token)
{
    struct slice rest = record_comment(scan->reading->record, token);
    struct slice name;
    struct slice value;

    scan->follows_reading =
        scan->ply > 0 && scan->timeline->stamps && last_stamp(scan)->left_ms != TIME_UNKNOWN;
    read_engine_comment(scan, rest);
    while (comment_next_command(&rest, &name, &value))
        read_command(scan, name, value);
}

bool comment_times_read(struct timeline *timeline, const struct reading *reading,
                        const struct sink *sink)
{
    const struct record *record = reading->record;
    struct comment_scan scan = {.timeline = timeline, .reading = reading, .sink = sink};
    size_t ply = 0;

    if (!reading->has_line || record->token_count == reading->line.count)
        return true;
    for (size_t i = 0; i < reading->fault_token; i++) {
        enum token_type type = record->tokens[i].type;
        struct clock_display display;

        if (type == TOKEN_MOVE) {
            ply += ply < timeline->plies && i == reading->move_tokens[ply];
        } else if (type == TOKEN_OPEN) {
            i = record_variation_end(record, i);
        } else if (type == TOKEN_COMMENT) {
            scan.ply = ply;
            if (ply > 0 && timeline->stamps &&
                fast_clock_comment_parse(record_token(record, i), &display)) {
                set_reading(&scan, display);
                timeline->has_time_commands = true;
            } else {
                read_comment(&scan, i);
            }
        }
    }
    timeline->two_fields = timeline->has_readings && !scan.has_other_fields;
    return !scan.failed;
}
