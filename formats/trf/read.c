/* Cuts a report into lines and hands each to the reader of its record. */

#include <stdlib.h>

#include "formats/trf/layout.h"
#include "formats/trf/national.h"
#include "formats/trf/own_records.h"
#include "formats/trf/reader.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/pairing/event_type.h"

MESSAGE(MSG_TRF_MORE_FAULTS, "and there are more faults");
MESSAGE(MSG_TRF_NO_SUCH_PLAYER, "no player has the starting number {number}");
MESSAGE(MSG_TRF_A_STARTING_NUMBER, "a starting number");
MESSAGE(MSG_TRF_MISPLACED_PLAYER, "a player's record must start in column 1");
MESSAGE(MSG_TRF_DAMAGED_PLAYER_CODE, "a player's record must start with 001 and a blank");
MESSAGE(MSG_TRF_MISPLACED_RECORD,
        "the record {code} is not read, as it does not start in column 1");
MESSAGE(MSG_TRF_NO_PLAYERS, "the file has no player records, which start with 001");
MESSAGE(MSG_TRF_TOO_MANY_LINES, "a report has at most {lines} lines that are not blank");
MESSAGE(MSG_TRF_NUL_BYTE, "a NUL byte: this is not a text file");

enum {
    MAX_FAULTS = 20,
    SNIFFED_LINES = 100,
    CODE_LENGTH = 3,
};

/* Records come in any order, so the file is read once for each thing that others depend on. */
enum trf_pass {
    PASS_PLAYERS,
    PASS_TEAMS, /* and the header */
    PASS_REST,
    PASS_COMMENTS, /* and whatever else is kept */
};

static void read_announced_players(struct trf_reader *r, struct trf_line *line)
{
    struct slice words = line_field(line, 4, LINE_END);
    int64_t count;

    if (slice_to_int(line_word(&words), 0, TRF_MAX_PLAYERS, &count)) {
        r->announced_players = (int)count;
        r->announced_players_line = line->number;
    }
}

static void read_ranking(struct trf_reader *r, struct trf_line *line)
{
    if (!line_is_blank(line, 4, LINE_END))
        r->event->info[INFO_TIEBREAKS] = reader_text(r, line_field(line, 4, LINE_END));
}

/* A record without a reader is a count that the writer makes anew. */
static const struct trf_record {
    const char *code;
    enum trf_pass pass;
    void (*read)(struct trf_reader *r, struct trf_line *line);
} records[] = {
    {"001", PASS_PLAYERS, trf_read_player},
    {"310", PASS_TEAMS, trf_read_team},
    {"013", PASS_REST, trf_read_old_team},
    {"062", PASS_REST, read_announced_players},
    {"072", PASS_REST, NULL},
    {"082", PASS_REST, NULL},
    {"142", PASS_REST, trf_read_rounds},
    {"152", PASS_REST, trf_read_start},
    {"162", PASS_REST, trf_read_points},
    {"212", PASS_REST, read_ranking},
    {"240", PASS_COMMENTS, trf_read_byes},
    {"250", PASS_REST, trf_read_acceleration},
    {"260", PASS_REST, trf_read_forbidden},
    {"299", PASS_REST, trf_read_adjustment},
    {"300", PASS_REST, trf_read_lineup},
    {"320", PASS_REST, trf_read_team_byes},
    {"330", PASS_REST, trf_read_team_forfeit},
    {"362", PASS_REST, trf_read_match_points},
    {"XXA", PASS_REST, trf_read_virtual_points},
    {"XXC", PASS_REST, trf_read_start},
    {"XXP", PASS_REST, trf_read_forbidden},
    {"XXR", PASS_REST, trf_read_rounds},
    {"XXS", PASS_REST, trf_read_keyed_points},
    {"XXZ", PASS_REST, trf_read_absent},
    {"BBW", PASS_REST, trf_read_one_value},
    {"BBD", PASS_REST, trf_read_one_value},
    {"BBL", PASS_REST, trf_read_one_value},
    {"BBZ", PASS_REST, trf_read_one_value},
    {"BBF", PASS_REST, trf_read_one_value},
    {"BBU", PASS_REST, trf_read_one_value},
};

/* The code with which a record starts; empty if the line has none. */
static struct slice code_of(struct slice text)
{
    bool has_code =
        text.len == CODE_LENGTH || (text.len > CODE_LENGTH && ascii_is_space(text.data[3]));

    return slice_take(text, has_code ? CODE_LENGTH : 0);
}

static const struct trf_record *record_of(struct slice code)
{
    for (size_t i = 0; code.len && i < ARRAY_LEN(records); i++)
        if (memcmp(code.data, records[i].code, CODE_LENGTH) == 0)
            return &records[i];
    return NULL;
}

/* INFO_COUNT when the record is no part of the header. */
static enum event_info info_of(struct slice code)
{
    for (enum event_info info = 0; code.len && info < INFO_COUNT; info++)
        if (trf_info_code(info) && slice_is(code, trf_info_code(info)))
            return info;
    return INFO_COUNT;
}

bool trf_sniff(struct slice bytes)
{
    struct trf_line line = {0};

    for (int i = 0; i < SNIFFED_LINES && line_next(&bytes, &line); i++) {
        struct slice text = line.text;
        int64_t number;

        if (slice_starts(text, "012 ") || slice_starts(text, TRF_OWN_PREFIX) ||
            (slice_starts(text, "001 ") &&
             slice_to_int(line_field(&line, 5, 8), 0, TRF_MAX_PLAYERS, &number)))
            return true;
    }
    return false;
}

void reader_fail_view(struct trf_reader *r, struct place place, struct message_view message)
{
    if (r->faults > MAX_FAULTS)
        return;
    if (r->faults++ < MAX_FAULTS)
        sink_report_view(r->sink, SEVERITY_FATAL, FINDING_BAD_EVENT, place, message);
    else
        sink_report(r->sink, SEVERITY_FATAL, FINDING_BAD_EVENT, place, MSG_TRF_MORE_FAULTS);
}

void reader_warn_view(struct trf_reader *r, struct place place, struct message_view message)
{
    if (r->warnings++ < MAX_FAULTS)
        sink_report_view(r->sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, place, message);
}

void reader_set_cell(struct trf_reader *r, int number, int round, struct trf_cell cell)
{
    r->event->failed |= !trf_player_records_set(&r->players, number, round, cell);
}

const char *reader_text(struct trf_reader *r, struct slice text)
{
    return event_text(r->event, text.data, text.len);
}

void reader_numbers(struct trf_reader *r, struct trf_line *line, struct slice words,
                    struct number_list *list)
{
    struct slice word;

    while (slice_word(&words, &word))
        if (!number_list_add(list,
                             line_number(line, word, TRF_MAX_PLAYERS, MSG_TRF_A_STARTING_NUMBER)))
            r->event->failed = true;
}

struct player *reader_player(struct trf_reader *r, struct trf_line *line, struct slice part)
{
    int number = line_starting_number(line, part);
    struct player *player = event_player(r->event, number);

    if (!player)
        line_fail(line, part.data, MSG_TRF_NO_SUCH_PLAYER, number);
    return line->faulty ? NULL : player;
}

/* False when the line repeats a piece of the header, and is to be kept as it is. */
static bool read_info(struct trf_reader *r, struct trf_line *line, enum event_info info)
{
    const char **known = &r->event->info[info];
    struct slice text = line_field(line, 4, LINE_END);
    struct buffer joined = {0};

    if (text.len == 0)
        return true;
    if (**known && info != INFO_DEPUTIES)
        return false;
    buffer_printf(&joined, "%s%s%.*s", *known, **known ? "\n" : "", SLICE_ARG(text));
    *known = reader_text(r, buffer_slice(&joined));
    r->event->failed |= joined.failed;
    buffer_free(&joined);
    return true;
}

/* A national rating record has a federation's code, and a starting number where 001 has it. */
static int national_player(const struct trf_reader *r, const struct trf_line *line)
{
    int64_t number;

    for (int column = 1; column <= 3; column++)
        if (line_letter(line, column) < 'A' || line_letter(line, column) > 'Z')
            return 0;
    if (line_letter(line, 4) || !line_letter(line, 8) || line_letter(line, 9) ||
        line_is_blank(line, 15, LINE_END) ||
        !slice_to_int(line_field(line, 5, 8), 1, TRF_MAX_PLAYERS, &number))
        return 0;
    return event_player(r->event, (int)number) ? (int)number : 0;
}

static void keep(struct trf_reader *r, const struct trf_line *line, bool before_players)
{
    struct trf_kept_line kept = {reader_text(r, line->text), national_player(r, line),
                                 before_players};

    if (kept.player)
        kept.gives_national = trf_national_read(r, line, event_player(r->event, kept.player));
    r->event->failed |= !trf_source_keep(r->source, kept);
}

/* Whether the fields of a player's record follow, from the number to the points. */
static bool continues_as_player(struct slice text)
{
    enum {
        SHORTEST_RECORD = 80
    };
    struct slice rest = text;
    int64_t number;

    return text.len >= SHORTEST_RECORD &&
           slice_to_int(line_word(&rest), 1, TRF_MAX_PLAYERS, &number) && slice_find(rest, ".");
}

/* Losing a player to a slip in the margin would change every pairing. */
static void check_margin(struct trf_reader *r, struct trf_line *line)
{
    struct slice text = slice_trim(line->text), code = code_of(text), rest = line->text;

    if (slice_starts(text, "001 "))
        line_fail(line, text.data, MSG_TRF_MISPLACED_PLAYER);
    else if ((slice_skip(&rest, "001") || slice_skip(&rest, "01 ")) && continues_as_player(rest))
        line_fail(line, text.data, MSG_TRF_DAMAGED_PLAYER_CODE);
    else if (text.data - line->text.data <= CODE_LENGTH &&
             (record_of(code) || info_of(code) != INFO_COUNT))
        reader_warn(r, line_place(line, text.data), MSG_TRF_MISPLACED_RECORD, code);
}

static void read_line(struct trf_reader *r, struct trf_line *line, enum trf_pass pass,
                      bool before_players)
{
    struct slice code = code_of(line->text);
    const struct trf_record *record = record_of(code);

    if (record) {
        if (record->pass == pass && record->read)
            record->read(r, line);
        return;
    }

    enum event_info info = info_of(code);
    if (info != INFO_COUNT) {
        if (pass == PASS_TEAMS && !read_info(r, line, info))
            keep(r, line, true);
    } else if (pass == PASS_TEAMS) {
        own_records_read_first(own_records, r, line);
    } else if (pass == PASS_COMMENTS) {
        check_margin(r, line);
        if (!own_records_read(own_records, r, line))
            keep(r, line, before_players);
    }
}

/* `text` is as recode() leaves it. */
static void read_pass(struct trf_reader *r, struct slice text, enum trf_pass pass)
{
    struct trf_line line = {0};
    bool before_players = true;

    while (!r->event->failed && line_next(&text, &line)) {
        before_players &= !slice_is(code_of(line.text), "001");
        read_line(r, &line, pass, before_players);
        if (line.faulty)
            reader_fail(r, line.fault.place, &line.fault.message);
    }
}

static int compare_players(const void *a, const void *b)
{
    return ((const struct player *)a)->number - ((const struct player *)b)->number;
}

static void read_text(struct trf_reader *r, struct slice text)
{
    struct event *event = r->event;

    read_pass(r, text, PASS_PLAYERS);
    if (r->faults || event->failed)
        return;
    /* A league may be kept by its teams alone. */
    if (event->player_count == 0 && !slice_find(text, "\n310 ")) {
        reader_fail(r, (struct place){0}, MSG_TRF_NO_PLAYERS);
        return;
    }
    if (event->player_count)
        qsort(event->players, event->player_count, sizeof(*event->players), compare_players);
    r->paired_rounds = trf_player_records_paired_rounds(&r->players, event);
    read_pass(r, text, PASS_TEAMS);
    /* The system tells whether the byes that follow are those of players or of teams. */
    event_type_infer(event);
    read_pass(r, text, PASS_REST);
    read_pass(r, text, PASS_COMMENTS);
    if (!r->faults && !event->failed)
        trf_verify_games(r);
    if (!r->faults && !event->failed)
        trf_verify_matches(r);
}

/*
 * The writer makes a blank of a tab, a vertical tab or a form feed. The reader does the same, or a
 * line that it keeps could be written as another record. A player's record is never kept, and a tab
 * in it marks a rating that has slipped into the name.
 */
static void replace_tabs(struct buffer *text, size_t line_start)
{
    if (slice_is(code_of(slice_drop(buffer_slice(text), line_start)), "001"))
        return;
    for (size_t i = line_start; i < text->len; i++)
        if (ascii_is_space(text->data[i]))
            text->data[i] = ' ';
}

/*
 * Makes the text UTF-8, a line at a time, since programs append to each other's files. Every line
 * keeps its number, and ends in LF.
 */
static void recode(struct trf_reader *r, struct slice bytes, struct buffer *out)
{
    struct trf_line line = {0};

    if (slice_ends(bytes, "\x1a")) /* the end of a file under DOS */
        bytes.len--;
    for (size_t written = 0, count = 0; line_next(&bytes, &line); written = line.number) {
        const char *nul = memchr(line.text.data, '\0', line.text.len);

        if (nul) {
            reader_fail(r, line_place(&line, nul), MSG_TRF_NUL_BYTE);
            return;
        }
        if (++count > TRF_MAX_LINES) {
            r->faults++;
            sink_report(r->sink, SEVERITY_FATAL, FINDING_LIMIT, (struct place){.line = line.number},
                        MSG_TRF_TOO_MANY_LINES, TRF_MAX_LINES);
            return;
        }
        buffer_add_repeated(out, '\n', line.number - written - 1);

        size_t start = out->len;
        if (text_is_utf8(line.text))
            buffer_add(out, line.text);
        else
            for (size_t i = 0; i < line.text.len; i++)
                text_add_character(out, (unsigned char)line.text.data[i]);
        replace_tabs(out, start);
        buffer_add_char(out, '\n');
    }
}

/* The copy of the text is freed before the rounds are made, which keeps the peak of memory low. */
static void read_bytes(struct trf_reader *r, struct slice bytes)
{
    struct buffer text = {0};

    r->source->format = trf_format(bytes);
    recode(r, bytes, &text);
    r->event->failed |= text.failed;
    if (!r->faults && !r->event->failed)
        read_text(r, buffer_slice(&text));
    buffer_free(&text);
    if (!r->faults && !r->event->failed)
        trf_player_records_make_rounds(&r->players, r->event);
    if (!r->faults && !r->event->failed) {
        trf_count_in_matches(r);
        trf_verify_play_offs(r);
        r->event->failed |= !event_type_settle(r->event);
        trf_verify_claims(r);
    }
}

struct event *trf_read(struct slice bytes, const struct sink *sink)
{
    struct event *event = event_new();
    struct trf_reader r = {
        .event = event,
        .source = event ? trf_source_attach(event) : NULL,
        .sink = sink,
    };
    bool has_memory = event && r.source && trf_player_records_init(&r.players);

    if (has_memory)
        read_bytes(&r, bytes);
    trf_player_records_free(&r.players);
    if (!has_memory || event->failed)
        sink_out_of_memory(sink);
    else if (!r.faults)
        return event;
    event_free(event);
    return NULL;
}
