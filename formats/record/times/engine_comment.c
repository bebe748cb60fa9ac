#include "formats/record/times/engine_comment.h"

#include "lib/base/array.h"

enum {
    MIN_PRECISION_MS = 10, /* of a time left, whatever digits it has */
    MAX_KEY_LETTERS = 3,   /* "d=", "ev=" */
};

/* What a number with no unit means. */
enum bare_number {
    BARE_IS_NO_TIME,
    BARE_IS_SECONDS,
    BARE_IS_MILLISECONDS,
};

/* "0.45s" or "150ms"; and where a bare number is a time, "150" or "00:01:10". */
static bool read_time(struct slice text, enum bare_number bare, struct clock_display *out)
{
    bool in_ms = slice_ends(text, "ms");

    if (slice_ends(text, "s"))
        text.len -= in_ms ? 2 : 1;
    else if (bare == BARE_IS_NO_TIME)
        return false;
    else
        in_ms = bare == BARE_IS_MILLISECONDS && !slice_find(text, ":");
    if (!in_ms)
        return clock_display_parse(text, out);
    out->precision_ms = 1;
    return slice_to_int(text, -MAX_DURATION_MS, MAX_DURATION_MS, &out->ms);
}

static void read_spent(struct slice text, enum bare_number bare, struct engine_time *out)
{
    struct clock_display spent;

    if (read_time(text, bare, &spent) && spent.ms >= 0) {
        out->spent_ms = spent.ms;
        out->rounding_ms = spent.precision_ms / 2;
    }
}

static void read_left(struct slice text, struct engine_time *out)
{
    struct clock_display left;

    if (read_time(text, BARE_IS_MILLISECONDS, &left)) {
        out->left_ms = left.ms;
        out->precision_ms = MAX(left.precision_ms, MIN_PRECISION_MS);
    }
}

/* "+0.94/21" or "-M12/13". */
static bool is_score(struct slice word)
{
    const char *slash = memchr(word.data, '/', word.len);

    return slash && slash > word.data && ascii_is_digit(slash[-1]) &&
           ascii_is_digit(word.data[word.len - 1]) &&
           (ascii_is_digit(*word.data) || strchr("+-M", *word.data));
}

/*
 * "+0.94/21 0.45s", "+0.94/21, 0.45s" or WinBoard's "+0.94/21 1:05"; or the time alone, from an
 * engine that gave no score. Removes what it reads from *comment.
 */
static bool read_score_and_time(struct slice *comment, struct engine_time *out)
{
    struct slice field, first, time;

    if (!slice_split(comment, ',', &field) || !slice_word(&field, &first))
        return false;
    if (!is_score(first)) {
        if (slice_trim(field).len == 0 && (slice_find(first, ".") || slice_is(first, "0s")))
            read_spent(first, BARE_IS_NO_TIME, out);
    } else if (slice_word(&field, &time)) {
        bool is_winboard = slice_find(first, ".") && slice_trim(field).len == 0;

        read_spent(time, is_winboard ? BARE_IS_SECONDS : BARE_IS_NO_TIME, out);
    } else {
        struct slice rest = *comment;

        if (slice_split(&rest, ',', &field))
            read_spent(slice_trim(field), BARE_IS_NO_TIME, out);
        return true;
    }
    return out->spent_ms != TIME_UNKNOWN;
}

/* TCEC's comments are lists like "d=21, mt=192630", whose first key differs with the season. */
static bool starts_with_key(struct slice comment)
{
    size_t letters = slice_run(&comment, ascii_is_letter, true).len;

    return letters > 0 && letters <= MAX_KEY_LETTERS && slice_starts(comment, "=");
}

bool engine_time_parse(struct slice comment, struct engine_time *out)
{
    struct slice field;

    comment = slice_trim(comment);
    *out = (struct engine_time){TIME_UNKNOWN, TIME_UNKNOWN};
    if (comment.len == 0 || *comment.data == '[')
        return false;
    if (slice_is(comment, "book") || slice_starts(comment, "book,")) {
        out->from_book = true;
        return true;
    }
    if (!starts_with_key(comment) && !read_score_and_time(&comment, out))
        return false;
    while (slice_split(&comment, ',', &field)) {
        field = slice_trim(field);
        if (slice_skip(&field, "mt="))
            read_spent(slice_trim(field), BARE_IS_MILLISECONDS, out);
        else if (slice_skip(&field, "tl="))
            read_left(slice_trim(field), out);
    }
    return out->spent_ms != TIME_UNKNOWN || out->left_ms != TIME_UNKNOWN;
}
