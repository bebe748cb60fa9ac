/* A view of bytes that somebody else owns. It need not end in a NUL. */
#ifndef LIB_BASE_SLICE_H
#define LIB_BASE_SLICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct slice {
    const char *data; /* may be NULL when len is 0 */
    size_t len;
};

#define SLICE(literal) ((struct slice){literal, sizeof(literal) - 1})

#define BYTE_ORDER_MARK "\xef\xbb\xbf" /* in UTF-8 */

/* The two arguments of printf's "%.*s". */
#define SLICE_ARG(s) (int)(s).len, ((s).data ? (s).data : "")

/* NULL gives the empty slice. */
static inline struct slice slice_of(const char *string)
{
    return (struct slice){string, string ? strlen(string) : 0};
}

static inline struct slice slice_between(const char *begin, const char *end)
{
    return (struct slice){begin, (size_t)(end - begin)};
}

static inline const char *slice_end(struct slice s)
{
    return s.len ? s.data + s.len : s.data;
}

/* The first `count` bytes, or all if there are fewer. */
static inline struct slice slice_take(struct slice s, size_t count)
{
    return (struct slice){s.data, count < s.len ? count : s.len};
}

/* All but the first `count` bytes. */
static inline struct slice slice_drop(struct slice s, size_t count)
{
    if (count >= s.len)
        return (struct slice){slice_end(s), 0};
    return (struct slice){s.data + count, s.len - count};
}

static inline bool slice_equal(struct slice a, struct slice b)
{
    return a.len == b.len && (a.len == 0 || memcmp(a.data, b.data, a.len) == 0);
}

static inline bool slice_is(struct slice s, const char *string)
{
    return slice_equal(s, (struct slice){string, strlen(string)});
}

static inline bool slice_starts(struct slice s, const char *prefix)
{
    return slice_is(slice_take(s, strlen(prefix)), prefix);
}

static inline bool slice_ends(struct slice s, const char *suffix)
{
    size_t len = strlen(suffix);

    return s.len >= len && slice_is(slice_drop(s, s.len - len), suffix);
}

/* Removes `prefix` from the front of *s, if it is there. */
static inline bool slice_skip(struct slice *s, const char *prefix)
{
    if (!slice_starts(*s, prefix))
        return false;
    *s = slice_drop(*s, strlen(prefix));
    return true;
}

static inline bool ascii_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool ascii_is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

static inline bool ascii_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char ascii_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char ascii_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool ascii_is_letter(char c)
{
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}

/* Removes and returns the bytes at the front of *s of which `is_kind` says `wanted`. */
static inline struct slice slice_run(struct slice *s, bool (*is_kind)(char), bool wanted)
{
    struct slice run = {s->data, 0};

    while (run.len < s->len && is_kind(s->data[run.len]) == wanted)
        run.len++;
    *s = slice_drop(*s, run.len);
    return run;
}

/* Equality, and search, that ignore ASCII case. */
bool slice_is_caseless(struct slice s, const char *string);
bool slice_has_caseless(struct slice s, const char *needle);

/* Where `needle` first stands in `s`, or NULL. */
const char *slice_find(struct slice s, const char *needle);

/* Without ASCII white space at either end. */
struct slice slice_trim(struct slice s);

/*
 * Moves the text before the next `separator` from *rest to *part. False when nothing is left:
 * "a,,b," gives "a", "", "b" and "", and a slice whose data is NULL gives nothing.
 */
bool slice_split(struct slice *rest, char separator, struct slice *part);

/* Moves the next run of bytes that are not white space from *rest to *word. */
bool slice_word(struct slice *rest, struct slice *word);

/* Reads all of `s` as a decimal integer, with an optional sign, from `min` to `max`. */
bool slice_to_int(struct slice s, int64_t min, int64_t max, int64_t *out);

uint64_t slice_hash(struct slice s);

/* A NUL-terminated copy for the caller to free. NULL when out of memory. */
char *slice_copy(struct slice s);

#endif
