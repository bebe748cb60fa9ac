/*
 * A growing array of bytes. All zeros is an empty buffer. Running out of memory sets `failed` and
 * drops the addition, so a writer checks once, at the end.
 */
#ifndef LIB_BASE_BUFFER_H
#define LIB_BASE_BUFFER_H

#include <stdarg.h>

#include "lib/base/compiler.h"
#include "lib/base/slice.h"

/* This many bytes past the capacity are allocated too, so that scanners may read in whole words. */
enum {
    BUFFER_PADDING = 128
};

struct buffer {
    char *data;
    size_t len;
    size_t capacity;
    bool failed;
};

bool buffer_grow(struct buffer *b, size_t more);

/* Makes room for `more` bytes at data + len. The caller that fills them advances len. */
static inline bool buffer_reserve(struct buffer *b, size_t more)
{
    return (b->data && more <= b->capacity - b->len) || buffer_grow(b, more);
}

static inline void buffer_add(struct buffer *b, struct slice s)
{
    if (s.len && buffer_reserve(b, s.len)) {
        memcpy(b->data + b->len, s.data, s.len);
        b->len += s.len;
    }
}

static inline void buffer_add_char(struct buffer *b, char c)
{
    if (buffer_reserve(b, 1))
        b->data[b->len++] = c;
}

static inline void buffer_add_string(struct buffer *b, const char *string)
{
    buffer_add(b, slice_of(string));
}

/* Valid until the buffer next grows. */
static inline struct slice buffer_slice(const struct buffer *b)
{
    return (struct slice){b->data, b->len};
}

/* Empties the buffer and keeps its memory, and a failure. */
static inline void buffer_clear(struct buffer *b)
{
    b->len = 0;
}

void buffer_add_repeated(struct buffer *b, char c, size_t count);
void buffer_add_int(struct buffer *b, int64_t value);

/* Adds value / 10^decimals without trailing zeros: (2500, 3) is "2.5". */
void buffer_add_decimal(struct buffer *b, int64_t value, int decimals);

void buffer_printf(struct buffer *b, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(struct buffer *b, const char *format, va_list args) PRINTF_LIKE(2, 0);

/* The contents with a NUL after them; never NULL. Valid until the buffer next changes. */
const char *buffer_string(struct buffer *b);

/* Zeroes the BUFFER_PADDING bytes after the contents. False when out of memory. */
bool buffer_pad(struct buffer *b);

/* Frees the memory and leaves an empty buffer. */
void buffer_free(struct buffer *b);

#endif
