#include "lib/base/slice.h"

#include <stdlib.h>

#include "lib/base/random.h"

bool slice_is_caseless(struct slice s, const char *string)
{
    size_t i = 0;

    for (; i < s.len; i++)
        if (!string[i] || ascii_lower(s.data[i]) != ascii_lower(string[i]))
            return false;
    return !string[i];
}

bool slice_has_caseless(struct slice s, const char *needle)
{
    size_t len = strlen(needle);

    for (; s.len >= len; s = slice_drop(s, 1))
        if (slice_is_caseless(slice_take(s, len), needle))
            return true;
    return false;
}

const char *slice_find(struct slice s, const char *needle)
{
    return s.len ? memmem(s.data, s.len, needle, strlen(needle)) : NULL;
}

struct slice slice_trim(struct slice s)
{
    while (s.len && ascii_is_space(s.data[0]))
        s = slice_drop(s, 1);
    while (s.len && ascii_is_space(s.data[s.len - 1]))
        s.len--;
    return s;
}

bool slice_split(struct slice *rest, char separator, struct slice *part)
{
    if (!rest->data)
        return false;

    const char *found = memchr(rest->data, separator, rest->len);
    if (found) {
        *part = slice_between(rest->data, found);
        *rest = slice_drop(*rest, part->len + 1);
    } else {
        *part = *rest;
        *rest = (struct slice){0};
    }
    return true;
}

bool slice_word(struct slice *rest, struct slice *word)
{
    size_t begin = 0;
    while (begin < rest->len && ascii_is_space(rest->data[begin]))
        begin++;

    size_t end = begin;
    while (end < rest->len && !ascii_is_space(rest->data[end]))
        end++;

    *word = slice_drop(slice_take(*rest, end), begin);
    *rest = slice_drop(*rest, end);
    return word->len > 0;
}

bool slice_to_int(struct slice s, int64_t min, int64_t max, int64_t *out)
{
    bool negative = slice_skip(&s, "-");
    int64_t value = 0;

    if (!negative)
        slice_skip(&s, "+");
    if (s.len == 0)
        return false;
    for (size_t i = 0; i < s.len; i++) {
        int digit = s.data[i] - '0';

        if (!ascii_is_digit(s.data[i]) || value > (INT64_MAX - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    if (negative)
        value = -value;
    if (value < min || value > max)
        return false;
    *out = value;
    return true;
}

uint64_t slice_hash(struct slice s)
{
    uint64_t hash = s.len;

    for (; s.len; s = slice_drop(s, sizeof(hash))) {
        uint64_t word = 0;

        memcpy(&word, s.data, slice_take(s, sizeof(word)).len);
        hash = random_mix(hash ^ word);
    }
    return hash;
}

char *slice_copy(struct slice s)
{
    char *copy = malloc(s.len + 1);

    if (!copy)
        return NULL;
    if (s.len)
        memcpy(copy, s.data, s.len);
    copy[s.len] = '\0';
    return copy;
}
