#include "formats/record/times/engine_comment.h"

/* "0.45s" or "150ms"; with `bare_ms`, also "150". */
static bool read_time(struct slice text, bool bare_ms, int64_t *out_ms, int64_t *precision_ms)
{
    bool in_ms = slice_ends(text, "ms") || (bare_ms && !slice_ends(text, "s"));
    struct clock_display display;

    if (slice_ends(text, "s"))
        text.len -= in_ms ? 2 : 1;
    else if (!bare_ms)
        return false;
    if (!in_ms) {
        if (!clock_display_parse(text, &display) || display.fields > 1)
            return false;
        *out_ms = display.ms;
        *precision_ms = display.precision_ms;
        return true;
    }
    *precision_ms = 1;
    return slice_to_int(text, -MAX_DURATION_MS, MAX_DURATION_MS, out_ms);
}

static void read_spent(struct slice text, bool bare_ms, struct engine_time *out)
{
    int64_t spent_ms;
    int64_t precision_ms;

    if (read_time(text, bare_ms, &spent_ms, &precision_ms) && spent_ms >= 0) {
        out->spent_ms = spent_ms;
        out->rounding_ms = precision_ms / 2;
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

/* "+0.94/21 0.45s", or the time alone from an engine that gave no score. */
static bool read_first_field(struct slice field, struct engine_time *out)
{
    struct slice word;

    if (!slice_word(&field, &word))
        return false;
    if (is_score(word)) {
        if (slice_word(&field, &word))
            read_spent(word, false, out);
    } else if (slice_trim(field).len == 0 &&
               (memchr(word.data, '.', word.len) || slice_is(word, "0s"))) {
        read_spent(word, false, out);
    }
    return out->spent_ms != TIME_UNKNOWN;
}

bool engine_time_parse(struct slice comment, struct engine_time *out)
{
    struct slice field;
    int64_t precision_ms;

    comment = slice_trim(comment);
    *out = (struct engine_time){TIME_UNKNOWN, TIME_UNKNOWN};
    if (comment.len == 0 || *comment.data == '[')
        return false;
    if (slice_is(comment, "book") || slice_starts(comment, "book,")) {
        out->from_book = true;
        return true;
    }
    if (!slice_starts(comment, "d=") && !slice_starts(comment, "ev=") &&
        !(slice_split(&comment, ',', &field) && read_first_field(field, out)))
        return false;
    while (slice_split(&comment, ',', &field)) {
        int64_t left_ms;

        field = slice_trim(field);
        if (slice_skip(&field, "mt="))
            read_spent(field, true, out);
        else if (slice_skip(&field, "tl=") && read_time(field, true, &left_ms, &precision_ms))
            out->left_ms = left_ms;
    }
    return out->spent_ms != TIME_UNKNOWN || out->left_ms != TIME_UNKNOWN;
}
