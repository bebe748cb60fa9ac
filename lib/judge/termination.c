#include "lib/judge/termination.h"

#include "lib/base/array.h"

/* Whole words. The first that a value holds decides, so "time forfeit" is no forfeit. */
static const struct {
    const char *words;
    enum termination termination;
} phrases[] = {
    {"time forfeit", TERMINATION_TIME},
    {"on time", TERMINATION_TIME},
    {"out of time", TERMINATION_TIME},
    {"timeout", TERMINATION_TIME},
    {"time out", TERMINATION_TIME},
    {"outoftime", TERMINATION_TIME},
    {"flag fall", TERMINATION_TIME},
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

/* "NAME won on time" starts with a name, which may be any word at all. */
static struct slice without_winner(struct slice text)
{
    for (struct slice rest = text; rest.len; rest = after_word(rest))
        if (starts_with_words(rest, "won"))
            text = rest;
    return text;
}

enum termination termination_parse(struct slice text)
{
    size_t first = ARRAY_LEN(phrases);

    text = slice_trim(text);
    if (text.len == 0 || slice_is_caseless(text, "normal"))
        return TERMINATION_NORMAL;
    if (slice_is_caseless(text, "time"))
        return TERMINATION_TIME;
    for (text = without_winner(text); text.len; text = after_word(text))
        for (size_t i = 0; i < first; i++)
            if (starts_with_words(text, phrases[i].words))
                first = i;
    return first < ARRAY_LEN(phrases) ? phrases[first].termination : TERMINATION_NORMAL;
}
