/*
 * Cuts a time control in words into phrases, such as "40 moves" and "90 min", for control_prose.h.
 */
#ifndef LIB_CLOCK_CONTROL_PHRASE_H
#define LIB_CLOCK_CONTROL_PHRASE_H

#include "lib/clock/time.h"

enum {
    MAX_PHRASES = 48
};

/* The values are the marks in the pattern of control_phrase.c. */
enum phrase_type {
    PHRASE_AMOUNT = 'n',     /* "90", "90 min" */
    PHRASE_MOVES = 'c',      /* "40 moves" */
    PHRASE_MOVES_IN = 'C',   /* "40 moves in" */
    PHRASE_FROM_MOVE = 'f',  /* "from move 41" */
    PHRASE_AFTER_MOVE = 'a', /* "after move 40" */
    PHRASE_PER_MOVE = 'm',
    PHRASE_REST = 'g', /* "G/", "SD" */
    PHRASE_INCREMENT = 'i',
    PHRASE_DELAY = 'd',
    PHRASE_BRONSTEIN = 'b',
    PHRASE_CAP = 'k',
    PHRASE_HOURGLASS = 'h',
    PHRASE_PLUS = '+',
    PHRASE_BAR = '|',
    PHRASE_SLASH = '/',
    PHRASE_FILLER = '.', /* never listed */
    PHRASE_UNKNOWN = '?',
};

struct phrase {
    struct slice text;
    int64_t thousandths; /* its number; 1 if that is a word, as in "move one" */
    int64_t unit_ms;     /* 0 for none */
    enum phrase_type type;
    bool short_unit; /* one letter, so that "m" may be moves and "d" a delay */
};

/* Fills `out`, which has room for MAX_PHRASES. 0 if there are more, or the text is not UTF-8. */
size_t phrases_read(struct slice text, struct phrase *out);

#endif
