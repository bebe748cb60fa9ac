/* UTF-8 text: its characters, its width on a terminal, and comparing it loosely. */
#ifndef LIB_BASE_TEXT_H
#define LIB_BASE_TEXT_H

#include "lib/base/buffer.h"
#include "lib/base/slice.h"

enum {
    TEXT_REPLACEMENT = 0xfffd
};

/* Removes the first character of *s, which is not empty. A bad byte reads as TEXT_REPLACEMENT. */
uint32_t text_next(struct slice *s);

void text_add_character(struct buffer *out, uint32_t character);

bool text_is_utf8(struct slice s);

/* The hyphen and its typeset kin. */
bool text_is_dash(uint32_t character);

/* White space, with the unbreakable and invisible kinds. */
bool text_is_space(uint32_t character);

/* An invisible mark of direction, as text that is copied from a web page has them. */
bool text_is_direction_mark(uint32_t character);

/* A control, a line separator, any control of direction, or U+FFFE or U+FFFF, which XML forbids. */
bool text_is_terminal_control(uint32_t character);

/* Columns on a terminal. */
size_t text_width(struct slice s);

/* At most `max_len` bytes of `s`, cut between characters. */
struct slice text_clip(struct slice s, size_t max_len);

/*
 * Adds `s` so that a terminal can only print it, on one line: tabs and line ends become spaces,
 * marks of direction are left out, and other controls and bad bytes become U+FFFD.
 */
void text_add_printable(struct buffer *out, struct slice s);

/* Makes the first character a capital, in any alphabet. */
void text_capitalise(struct buffer *text);

/* Adds `s` without case and accents, for comparing. */
void text_add_folded(struct buffer *out, struct slice s);

/* Finds what a mistyped word was meant to be. Start it as `{.word = word}` and offer each name. */
struct nearest_word {
    struct slice word;
    const char *name; /* the likeliest so far; NULL while none is near */
    size_t distance;
};

void nearest_offer(struct nearest_word *nearest, const char *name);

#endif
