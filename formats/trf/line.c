#include "formats/trf/line.h"

#include <stdio.h>

#include "formats/trf/trf.h"
#include "lib/base/text.h"

enum {
    QUOTED_BYTES = 40
};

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

void line_fail(struct trf_line *line, const char *at, const char *format, ...)
{
    va_list args;

    if (line->faulty)
        return;
    line->faulty = true;
    line->fault.code = FINDING_BAD_EVENT;
    line->fault.severity = SEVERITY_FATAL;
    line->fault.place = line_place(line, at);
    va_start(args, format);
    message_clear(&line->fault.message);
    legacy_vformat(&line->fault.message, format, args);
    va_end(args);
}

static int number_between(struct trf_line *line, struct slice part, int min, int max,
                          const char *what)
{
    int64_t value;

    if (slice_to_int(part, min, max, &value))
        return (int)value;
    if (part.len == 0)
        line_fail(line, part.data, "%s is missing", what);
    else
        line_fail(line, part.data, "%s is \"%.*s\", not a number from %d to %d", what,
                  SLICE_ARG(text_clip(part, QUOTED_BYTES)), min, max);
    return min;
}

int line_number(struct trf_line *line, struct slice part, int max, const char *what)
{
    return part.len ? number_between(line, part, 0, max, what) : 0;
}

int line_round(struct trf_line *line, struct slice part)
{
    return number_between(line, part, 1, EVENT_MAX_ROUNDS, "the round");
}

int line_starting_number(struct trf_line *line, struct slice part)
{
    return number_between(line, part, 1, TRF_MAX_PLAYERS, "the starting number");
}

event_points line_points(struct trf_line *line, struct slice part, const char *what)
{
    event_points points = 0;

    if (part.len == 0 || points_parse(part, &points))
        return points;
    line_fail(line, part.data, "\"%.*s\" stands for %s, and is no number like 1.5",
              SLICE_ARG(text_clip(part, QUOTED_BYTES)), what);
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
