/* Fills lines greedily. A word is whatever is added to `out` between two calls. */
#ifndef FORMATS_EXPORT_FILL_H
#define FORMATS_EXPORT_FILL_H

#include "lib/base/buffer.h"

struct fill {
    struct buffer *out;
    size_t width;      /* in characters; 0 for no limit */
    size_t column;     /* the characters on this line before the last word and its space */
    size_t word_start; /* in `out` */
};

/* `out` is at the start of a line. */
struct fill fill_start(struct buffer *out, size_t width);

/* Starts a word: the line may be broken here. */
void fill_word(struct fill *fill);

/* The bytes of the word so far. */
size_t fill_word_len(const struct fill *fill);

/* Ends the last line. */
void fill_finish(struct fill *fill);

#endif
