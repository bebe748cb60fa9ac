#include "lib/event/reported/event_names.h"

#include "lib/base/array.h"
#include "lib/players/name.h"

enum {
    FIRST_YEAR = 1800,
    LAST_YEAR = 2200,
    STEM_BYTES = 4,
    MAX_NAME_BYTES = 200,
};

static bool is_stock_name(struct slice name)
{
    static const char *const starts[] = {"rated ",    "casual ",     "live chess", "let's play",
                                         "online ",   "daily chess", "fics ",      "icc ",
                                         "computer ", "chess game",  "import",     "unknown"};

    for (size_t i = 0; i < ARRAY_LEN(starts); i++)
        if (slice_is_caseless(slice_take(name, strlen(starts[i])), starts[i]))
            return true;
    return false;
}

static bool is_latin(struct slice folded)
{
    for (size_t i = 0; i < folded.len; i++)
        if (ascii_is_letter(folded.data[i]))
            return true;
    return false;
}

/* Whether a word of the name begins as `word` does: "op" and "open". */
static bool has_like_word(struct slice folded, struct slice word)
{
    struct slice other;

    while (slice_word(&folded, &other)) {
        size_t len = MIN(MIN(word.len, other.len), (size_t)STEM_BYTES);

        if ((len > 1 || word.len == other.len) && memcmp(word.data, other.data, len) == 0)
            return true;
    }
    return false;
}

/* Numbers, such as "5th" and "2026", do not count. */
static bool has_all_words(struct slice folded, struct slice words)
{
    struct slice word;

    while (slice_word(&words, &word))
        if (!ascii_is_digit(word.data[0]) && !has_like_word(folded, word))
            return false;
    return true;
}

/* A side event is often named as the main one is, with one more word. */
static bool adds_fast_play(struct slice own, struct slice named)
{
    static const char *const words[] = {"blitz", "rapid", "bullet", "блиц", "рапид"};
    struct slice word;

    while (slice_word(&named, &word))
        for (size_t i = 0; i < ARRAY_LEN(words); i++)
            if (slice_is(word, words[i]) && !has_like_word(own, word))
                return true;
    return false;
}

static enum event_naming compare_folded(struct slice own, struct slice named)
{
    if (is_latin(own) != is_latin(named))
        return EVENT_NOT_NAMED;
    return has_all_words(own, named) || (has_all_words(named, own) && !adds_fast_play(own, named))
               ? EVENT_NAMED_ALIKE
               : EVENT_NAMED_UNLIKE;
}

enum event_naming event_naming_of(const char *own, const char *named)
{
    struct buffer a = {0}, b = {0};

    if (!*named)
        return EVENT_NOT_NAMED;
    if (strcmp(own, named) == 0)
        return EVENT_NAMED_ALIKE;
    if (name_is_unknown(slice_of(own)))
        return EVENT_NOT_NAMED;
    name_add_folded(&a, slice_take(slice_of(own), MAX_NAME_BYTES));
    name_add_folded(&b, slice_take(slice_of(named), MAX_NAME_BYTES));

    enum event_naming naming =
        a.failed || b.failed ? EVENT_NOT_NAMED : compare_folded(buffer_slice(&a), buffer_slice(&b));
    buffer_free(&a);
    buffer_free(&b);
    return naming != EVENT_NAMED_ALIKE && is_stock_name(slice_of(named)) ? EVENT_NAMED_STOCK
                                                                         : naming;
}

int event_name_year(const char *name)
{
    const char *space = strrchr(name, ' ');
    int64_t year;

    return space && slice_to_int(slice_of(space + 1), FIRST_YEAR, LAST_YEAR, &year) ? (int)year : 0;
}
