#include "lib/base/buffer.h"

#include <stdio.h>
#include <stdlib.h>

#include "lib/base/array.h"

enum {
    FIRST_CAPACITY = 128,
    MAX_INT_DIGITS = 20,
};

bool buffer_grow(struct buffer *b, size_t more)
{
    size_t capacity = MAX(MAX(b->len + more, b->capacity * 2), (size_t)FIRST_CAPACITY);
    char *data = more < SIZE_MAX / 4 ? realloc(b->data, capacity + BUFFER_PADDING) : NULL;

    if (!data) {
        b->failed = true;
        return false;
    }
    b->data = data;
    b->capacity = capacity;
    return true;
}

void buffer_add_repeated(struct buffer *b, char c, size_t count)
{
    if (buffer_reserve(b, count)) {
        memset(b->data + b->len, c, count);
        b->len += count;
    }
}

void buffer_add_int(struct buffer *b, int64_t value)
{
    buffer_add_decimal(b, value, 0);
}

void buffer_add_decimal(struct buffer *b, int64_t value, int decimals)
{
    char digits[2 * MAX_INT_DIGITS];
    char *end = digits + sizeof(digits);
    char *first = end;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;

    for (; decimals > 0 && rest % 10 == 0; decimals--)
        rest /= 10;
    for (int written = 0; rest || written <= decimals; written++) {
        if (decimals && written == decimals)
            *--first = '.';
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    }
    if (value < 0)
        *--first = '-';
    buffer_add(b, slice_between(first, end));
}

void buffer_printf(struct buffer *b, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    buffer_vprintf(b, format, args);
    va_end(args);
}

void buffer_vprintf(struct buffer *b, const char *format, va_list args)
{
    if (!buffer_reserve(b, 1))
        return;

    va_list again;
    va_copy(again, args);
    size_t room = b->capacity - b->len;
    int len = vsnprintf(b->data + b->len, room + 1, format, args);
    if (len > 0 && (size_t)len > room)
        len = buffer_grow(b, (size_t)len)
                  ? vsnprintf(b->data + b->len, (size_t)len + 1, format, again)
                  : 0;
    va_end(again);
    if (len > 0)
        b->len += (size_t)len;
}

const char *buffer_string(struct buffer *b)
{
    if (!b->data)
        return "";
    b->data[b->len] = '\0';
    return b->data;
}

bool buffer_pad(struct buffer *b)
{
    if (!buffer_reserve(b, 0))
        return false;
    memset(b->data + b->len, 0, BUFFER_PADDING);
    return true;
}

void buffer_free(struct buffer *b)
{
    free(b->data);
    *b = (struct buffer){0};
}
