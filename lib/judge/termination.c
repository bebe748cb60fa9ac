#include "lib/judge/termination.h"

#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    MAX_TEXT_BYTES = 400 /* that are looked at */
};

/* Whole words. The first that a value holds decides, so "time forfeit" is no forfeit. */
static const struct {
    const char *words;
    enum termination termination;
} phrases[] = {
    {"not arrive", TERMINATION_FORFEIT},
    {"not appear", TERMINATION_FORFEIT},
    {"not show up", TERMINATION_FORFEIT},
    {"time forfeit", TERMINATION_TIME},
    {"timeforfeit", TERMINATION_TIME},
    {"time loss", TERMINATION_TIME},
    {"time limit exceeded", TERMINATION_TIME},
    {"exceeded the time", TERMINATION_TIME},
    {"on time", TERMINATION_TIME},
    {"out of time", TERMINATION_TIME},
    {"timeout", TERMINATION_TIME},
    {"time out", TERMINATION_TIME},
    {"outoftime", TERMINATION_TIME},
    {"flag fall", TERMINATION_TIME},
    {"flag fell", TERMINATION_TIME},
    {"flagged", TERMINATION_TIME},
    {"by time", TERMINATION_TIME},
    {"time expired", TERMINATION_TIME},
    {"agreement", TERMINATION_AGREEMENT},
    {"agreed", TERMINATION_AGREEMENT},
    {"repetition", TERMINATION_REPETITION},
    {"threefold", TERMINATION_REPETITION},
    {"50 move", TERMINATION_FIFTY_MOVES},
    {"50 moves", TERMINATION_FIFTY_MOVES},
    {"fifty move", TERMINATION_FIFTY_MOVES},
    {"fifty moves", TERMINATION_FIFTY_MOVES},
    {"illegal move", TERMINATION_ILLEGAL_MOVE},
    {"infraction", TERMINATION_INFRACTION},
    {"forfeit", TERMINATION_FORFEIT},
    {"forfeited", TERMINATION_FORFEIT},
    {"default", TERMINATION_FORFEIT},
    {"walkover", TERMINATION_FORFEIT},
    {"no show", TERMINATION_FORFEIT},
    {"unplayed", TERMINATION_FORFEIT},
    {"abandoned", TERMINATION_ABANDONED},
    {"stalled connection", TERMINATION_ABANDONED},
    {"adjudication", TERMINATION_INTERRUPTED},
    {"adjudicated", TERMINATION_INTERRUPTED},
    {"death", TERMINATION_INTERRUPTED},
    {"emergency", TERMINATION_INTERRUPTED},
    {"checkmate", TERMINATION_MATE},
    {"checkmated", TERMINATION_MATE},
    {"resignation", TERMINATION_NORMAL},
    {"resigned", TERMINATION_NORMAL},
    {"resigns", TERMINATION_NORMAL},
    {"resign", TERMINATION_NORMAL},
    {"stalemate", TERMINATION_NORMAL},
    {"insufficient", TERMINATION_NORMAL},
    {"dead position", TERMINATION_NORMAL},
    {"mate in", TERMINATION_NORMAL}, /* a problem's stipulation */
    {"normal", TERMINATION_NORMAL},
    {"unterminated", TERMINATION_NORMAL},
};

/* Whole values that name no cause. */
static const char *const plain_values[] = {"", "normal", "?", "-", "*", "unknown", "draw", "drawn"};

static const struct {
    const char *alternatives;
    enum termination termination;
    bool is_words;
} foreign_phrases[] = {
#define WORDS(name, alternatives) {alternatives, TERMINATION_##name, true},
#define SIGNS(name, alternatives) {alternatives, TERMINATION_##name, false},
#include "lib/judge/termination_words.def"
#undef WORDS
#undef SIGNS
};

/* Whether `text` starts with `words`, in any case and with - or _ for a space. */
static bool starts_with_words(struct slice text, const char *words)
{
    size_t i = 0;

    for (; words[i]; i++) {
        if (i == text.len)
            return false;

        bool joins = text.data[i] == '-' || text.data[i] == '_';
        if ((joins ? ' ' : ascii_lower(text.data[i])) != words[i])
            return false;
    }
    return i == text.len || !ascii_is_letter(text.data[i]);
}

/* The next word's start; empty after the last word. */
static struct slice after_word(struct slice text)
{
    size_t i = 0;

    while (i < text.len && !ascii_is_space(text.data[i]) && text.data[i] != '(')
        i++;
    return slice_drop(text, i + 1);
}

/* "NAME won on time" starts with a name, which may be any word at all. False with no "won". */
static bool skip_winner(struct slice *text)
{
    bool found = false;

    for (struct slice rest = *text; rest.len; rest = after_word(rest)) {
        if (starts_with_words(rest, "won")) {
            *text = rest;
            found = true;
        }
    }
    return found;
}

/* Removes a player's name from the start of a sentence, unless it is all that the text says. */
static bool skip_name(struct slice *text, struct slice name)
{
    struct slice rest = slice_drop(*text, name.len);

    if (name.len == 0 || rest.len == 0 || !slice_equal(slice_take(*text, name.len), name) ||
        ascii_is_letter(*rest.data))
        return false;
    *text = slice_trim(rest);
    return true;
}

static enum termination find_english(struct slice text)
{
    size_t first = ARRAY_LEN(phrases);

    for (; text.len; text = after_word(text))
        for (size_t i = 0; i < first; i++)
            if (starts_with_words(text, phrases[i].words))
                first = i;
    return first < ARRAY_LEN(phrases) ? phrases[first].termination : TERMINATION_NOT_UNDERSTOOD;
}

/* Adds the text without capitals and accents, with one space before and after each word. */
static void add_spaced_words(struct slice text, struct buffer *out)
{
    buffer_add_char(out, ' ');
    while (text.len) {
        const char *start = text.data;
        uint32_t character = text_next(&text);
        bool is_gap = character < 0x80 ? !ascii_is_letter(*start) && !ascii_is_digit(*start)
                                       : text_is_space(character) || text_is_dash(character);

        if (!is_gap)
            text_add_folded(out, slice_between(start, text.data));
        else if (!slice_ends(buffer_slice(out), " "))
            buffer_add_char(out, ' ');
    }
    buffer_add_char(out, ' ');
}

static bool holds_phrase(struct slice text, struct slice phrase, bool is_words)
{
    bool has_any_ending = slice_ends(phrase, "*");

    phrase.len -= has_any_ending;
    for (size_t at = is_words; at + phrase.len + is_words <= text.len; at++) {
        if (text.data[at] != *phrase.data || memcmp(text.data + at, phrase.data, phrase.len) != 0)
            continue;
        if (!is_words ||
            (text.data[at - 1] == ' ' && (has_any_ending || text.data[at + phrase.len] == ' ')))
            return true;
    }
    return false;
}

static enum termination find_foreign(struct slice text)
{
    enum termination found = TERMINATION_NOT_UNDERSTOOD;
    struct buffer words = {0};

    add_spaced_words(text, &words);
    for (size_t i = 0; i < ARRAY_LEN(foreign_phrases) && found == TERMINATION_NOT_UNDERSTOOD; i++) {
        struct slice rest = slice_of(foreign_phrases[i].alternatives), phrase;
        bool is_words = foreign_phrases[i].is_words;

        while (slice_split(&rest, '|', &phrase))
            if (holds_phrase(is_words ? buffer_slice(&words) : text, phrase, is_words))
                found = foreign_phrases[i].termination;
    }
    buffer_free(&words);
    return found;
}

enum termination termination_parse_of(struct slice text, struct slice white, struct slice black)
{
    text = text_clip(slice_trim(text), MAX_TEXT_BYTES);
    for (size_t i = 0; i < ARRAY_LEN(plain_values); i++)
        if (slice_is_caseless(text, plain_values[i]))
            return TERMINATION_NORMAL;
    if (slice_is_caseless(text, "time"))
        return TERMINATION_TIME;
    for (size_t i = 0; i < ARRAY_LEN(phrases); i++)
        if (text.len == strlen(phrases[i].words) && starts_with_words(text, phrases[i].words))
            return phrases[i].termination;
    if (!skip_winner(&text) && !skip_name(&text, white))
        skip_name(&text, black);
    if (slice_is_caseless(text, "won") || slice_is_caseless(text, "wins"))
        return TERMINATION_NORMAL;

    enum termination english = find_english(text);

    return english == TERMINATION_NOT_UNDERSTOOD ? find_foreign(text) : english;
}

enum termination termination_parse(struct slice text)
{
    return termination_parse_of(text, (struct slice){0}, (struct slice){0});
}
