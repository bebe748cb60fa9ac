/*
 * The words of movetext, told apart by their shape alone. The text ends in a NUL at or after `end`,
 * and may still be in a code page.
 */
#ifndef FORMATS_RECORD_WORD_H
#define FORMATS_RECORD_WORD_H

#include "lib/base/slice.h"

enum word_type {
    WORD_MOVE,
    WORD_NULL_MOVE,
    WORD_NUMBER,
    WORD_EN_PASSANT, /* the mark, set apart from its move */
    WORD_GLYPH,
    WORD_CONTINUATION, /* "- e4": the rest of a move that has spaces in it */
    WORD_STRAY,
};

struct movetext_word {
    enum word_type type;
    const char *end; /* past the start */
};

/* What stands before a word, where that decides what it is. */
struct word_context {
    bool after_number;
    bool after_numeric_move;
    bool touches_move;
};

/* The word at `text`, which is before `end` and is neither filler nor a bracket. */
struct movetext_word word_read(const char *text, const char *end, struct word_context context);

/* The end of `(?)`, `(=)` or `(e.p.)` at `text`, which are no variations; otherwise `text`. */
struct movetext_word word_in_parentheses(const char *text);

/* Past white space, and all else that only separates: dots, commas, a literal `\r`, `<br>`. */
const char *word_skip_filler(const char *text, const char *end);

static inline const char *skip_spaces(const char *text)
{
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

static inline const char *skip_white_space(const char *text)
{
    while (ascii_is_space(*text))
        text++;
    return text;
}

static inline const char *skip_digits(const char *text)
{
    while (ascii_is_digit(*text))
        text++;
    return text;
}

static inline const char *find_line_end(const char *text, const char *end)
{
    while (text < end && !ascii_is_line_end(*text))
        text++;
    return text;
}

static inline bool text_starts(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

#endif
