/* Fills lines greedily. A word is whatever is added to `out` between two calls. */
#ifndef FORMATS_RECORD_EXPORT_LINE_WRAP_H
#define FORMATS_RECORD_EXPORT_LINE_WRAP_H

#include "lib/base/buffer.h"

struct line_wrap {
    struct buffer *out;
    size_t width;      /* in characters; 0 for no limit */
    size_t column;     /* the characters on this line before the last word and its space */
    size_t word_start; /* in `out` */
};

/* `out` is at the start of a line. */
struct line_wrap line_wrap_start(struct buffer *out, size_t width);

/* Starts a word: the line may be broken here. */
void line_wrap_word(struct line_wrap *wrap);

/* The bytes of the word so far. */
size_t line_wrap_word_len(const struct line_wrap *wrap);

/* Ends the last line. */
void line_wrap_finish(struct line_wrap *wrap);

#endif
