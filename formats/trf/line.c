#include "formats/trf/line.h"

#include "formats/trf/trf.h"
#include "lib/base/text.h"

MESSAGE(MSG_TRF_COLUMN_NOT_BLANK, "this column must be blank: the record has slipped sideways");
MESSAGE(MSG_TRF_FIELD_MISSING, "{field} is missing");
MESSAGE(MSG_TRF_BAD_NUMBER, "{field} is \"{text}\", not a number from {least} to {most}");
MESSAGE(MSG_TRF_BAD_POINTS, "\"{text}\" stands for {field}, and is no number like 1.5");
MESSAGE(MSG_TRF_THE_STARTING_NUMBER, "the starting number");
MESSAGE(MSG_TRF_THE_TEAM_NUMBER, "the team's number");

enum {
    QUOTED_BYTES = 40
};

/* The bytes of the line end at the front of `text`. Some transfers make CR CR LF of CR LF. */
static size_t line_end_length(const char *text, size_t len)
{
    if (text[0] == '\n' || len == 1)
        return 1;
    if (text[1] == '\n')
        return 2;
    return len > 2 && text[1] == '\r' && text[2] == '\n' ? 3 : 1;
}

/* A file may be blank lines by the million, so this is one tight loop. Returns how many it took. */
static size_t skip_blank_lines(struct slice *rest)
{
    const char *text = rest->data;
    size_t len = rest->len, at = 0, start = 0, count = 0;

    while (at < len && ascii_is_space(text[at])) {
        if (ascii_is_line_end(text[at])) {
            start = at += line_end_length(text + at, len - at);
            count++;
        } else {
            at++;
        }
    }
    *rest = slice_drop(*rest, at == len ? len : start);
    return count;
}

bool line_next(struct slice *rest, struct trf_line *line)
{
    do {
        line->number += skip_blank_lines(rest) + 1;
        if (rest->len == 0)
            return false;
        line->text = slice_run(rest, ascii_is_line_end, false);
        if (rest->len)
            *rest = slice_drop(*rest, line_end_length(rest->data, rest->len));
        while (slice_skip(&line->text, BYTE_ORDER_MARK))
            continue;
    } while (slice_trim(line->text).len == 0);
    line->faulty = line->by_bytes = false;
    return true;
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* The rest of `text` after that many columns. It never starts inside a character. */
static struct slice skip_columns(const struct trf_line *line, struct slice text, int columns)
{
    size_t at = 0;

    if (line->by_bytes)
        at = (size_t)columns;
    else
        for (; at < text.len && columns > 0; at++)
            columns -= !continues_character(text.data[at]);
    while (at < text.len && continues_character(text.data[at]))
        at++;
    return slice_drop(text, at);
}

struct slice line_from(const struct trf_line *line, int column)
{
    return skip_columns(line, line->text, column - 1);
}

struct slice line_field(const struct trf_line *line, int first, int last)
{
    struct slice from = line_from(line, first);
    struct slice after = skip_columns(line, from, last - first + 1);
    struct slice field = slice_trim(slice_take(from, from.len - after.len));

    return field.len ? field : slice_take(from, 0);
}

char line_letter(const struct trf_line *line, int column)
{
    struct slice field = line_field(line, column, column);

    if (field.len == 0)
        return 0;
    return (char)(field.len == 1 ? field.data[0] : '\x7f');
}

bool line_is_blank(const struct trf_line *line, int first, int last)
{
    return line_field(line, first, last).len == 0;
}

struct place line_place(const struct trf_line *line, const char *at)
{
    size_t column = 1;

    for (const char *p = line->text.data; p < at; p++)
        column += !continues_character(*p);
    return (struct place){.line = line->number, .column = column};
}

void line_fail_view(struct trf_line *line, const char *at, struct message_view message)
{
    if (line->faulty)
        return;
    line->faulty = true;
    finding_set_view(&line->fault, FINDING_BAD_EVENT, message);
    line->fault.severity = SEVERITY_FATAL;
    line->fault.place = line_place(line, at);
}

void line_expect_blank(struct trf_line *line, struct slice gap)
{
    if (gap.len)
        line_fail(line, gap.data, MSG_TRF_COLUMN_NOT_BLANK);
}

void line_expect_end(struct trf_line *line, const struct trf_line *columns, int last, int next_last)
{
    if (line_letter(columns, last) && !line_letter(columns, next_last))
        line_expect_blank(line, line_field(columns, last + 1, last + 1));
}

static int number_between(struct trf_line *line, struct slice part, int min, int max,
                          const struct message_code *what)
{
    int64_t value;

    if (slice_to_int(part, min, max, &value))
        return (int)value;
    if (part.len == 0)
        line_fail(line, part.data, MSG_TRF_FIELD_MISSING, what);
    else
        line_fail(line, part.data, MSG_TRF_BAD_NUMBER, what, text_clip(part, QUOTED_BYTES), min,
                  max);
    return min;
}

int line_number(struct trf_line *line, struct slice part, int max, const struct message_code *what)
{
    return part.len ? number_between(line, part, 0, max, what) : 0;
}

int line_team_number(struct trf_line *line, struct slice part)
{
    return line_number(line, part, TRF_MAX_TEAMS, MSG_TRF_THE_TEAM_NUMBER);
}

int line_round(struct trf_line *line, struct slice part)
{
    return number_between(line, part, 1, EVENT_MAX_ROUNDS, MSG_TRF_THE_ROUND);
}

int line_starting_number(struct trf_line *line, struct slice part)
{
    return number_between(line, part, 1, TRF_MAX_PLAYERS, MSG_TRF_THE_STARTING_NUMBER);
}

event_points line_points(struct trf_line *line, struct slice part, const struct message_code *what)
{
    event_points points = 0;

    if (part.len == 0 || points_parse(part, &points))
        return points;
    line_fail(line, part.data, MSG_TRF_BAD_POINTS, text_clip(part, QUOTED_BYTES), what);
    return 0;
}

struct slice line_word(struct slice *rest)
{
    const char *end = slice_end(*rest);
    struct slice word;

    if (slice_word(rest, &word))
        return word;
    *rest = (struct slice){end, 0};
    return *rest;
}
