#include "lib/base/text.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "lib/base/array.h"

enum {
    MAX_NEAR_WORD = 48
};

/* The length of the character that starts `s`, or 0 if it is ill-formed. */
static size_t decode(struct slice s, uint32_t *character)
{
    utf8proc_int32_t decoded = (unsigned char)s.data[0];
    utf8proc_ssize_t len = 1;

    if (decoded > 0x7f)
        len = utf8proc_iterate((const utf8proc_uint8_t *)s.data, (utf8proc_ssize_t)s.len, &decoded);
    *character = len > 0 ? (uint32_t)decoded : TEXT_REPLACEMENT;
    return len > 0 ? (size_t)len : 0;
}

uint32_t text_next(struct slice *s)
{
    uint32_t character;
    size_t len = decode(*s, &character);

    *s = slice_drop(*s, MAX(len, (size_t)1));
    return character;
}

void text_add_character(struct buffer *out, uint32_t character)
{
    utf8proc_uint8_t bytes[4];
    utf8proc_ssize_t len = utf8proc_encode_char((utf8proc_int32_t)character, bytes);

    buffer_add(out, (struct slice){(const char *)bytes, (size_t)len});
}

/* As all of Cyrillic is. */
static bool is_two_byte_character(struct slice s)
{
    return s.len > 1 && (unsigned char)s.data[0] - 0xc2U <= 0xdf - 0xc2 &&
           (s.data[1] & 0xc0) == 0x80;
}

bool text_is_utf8(struct slice s)
{
    while (s.len) {
        uint64_t word = UINT64_MAX;
        uint32_t character;

        if (s.len >= sizeof(word))
            memcpy(&word, s.data, sizeof(word));

        size_t len = sizeof(word);
        if (word & 0x8080808080808080ULL)
            len = is_two_byte_character(s) ? 2 : decode(s, &character);
        if (len == 0)
            return false;
        s = slice_drop(s, len);
    }
    return true;
}

bool text_is_dash(uint32_t character)
{
    return character == '-' || (character >= 0x2010 && character <= 0x2015) || character == 0x2212;
}

bool text_is_space(uint32_t character)
{
    if (character < 0x80)
        return ascii_is_space((char)character);
    return character == 0xa0 || (character >= 0x2000 && character <= 0x200b) ||
           character == 0x2028 || character == 0x2029 || character == 0x202f ||
           character == 0x2060 || character == 0x3000 || character == 0xfeff;
}

size_t text_width(struct slice s)
{
    size_t width = 0;

    while (s.len) {
        uint32_t character = text_next(&s);

        width += character < 0x80 ? 1 : (size_t)utf8proc_charwidth((utf8proc_int32_t)character);
    }
    return width;
}

struct slice text_clip(struct slice s, size_t max_len)
{
    if (s.len <= max_len)
        return s;
    while (max_len && ((unsigned char)s.data[max_len] & 0xc0) == 0x80)
        max_len--;
    return slice_take(s, max_len);
}

bool text_is_direction_mark(uint32_t character)
{
    return character == 0x061c || character == 0x200e || character == 0x200f;
}

bool text_is_terminal_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x206f) || character == 0xfffe ||
           character == 0xffff || text_is_direction_mark(character);
}

void text_add_printable(struct buffer *out, struct slice s)
{
    while (s.len) {
        size_t plain = 0;

        while (plain < s.len && s.data[plain] >= ' ' && s.data[plain] <= '~')
            plain++;
        buffer_add(out, slice_take(s, plain));
        s = slice_drop(s, plain);
        if (s.len == 0)
            break;

        uint32_t character = text_next(&s);
        if (character < 0x80 && ascii_is_space((char)character))
            buffer_add_char(out, ' ');
        else if (!text_is_direction_mark(character))
            text_add_character(out,
                               text_is_terminal_control(character) ? TEXT_REPLACEMENT : character);
    }
}

void text_capitalise(struct buffer *text)
{
    if (!text->len)
        return;

    struct slice rest = buffer_slice(text);
    uint32_t first = text_next(&rest);
    uint32_t capital = (uint32_t)utf8proc_totitle((utf8proc_int32_t)first);
    struct buffer changed = {.failed = text->failed};

    if (capital == first)
        return;
    text_add_character(&changed, capital);
    buffer_add(&changed, rest);
    buffer_free(text);
    *text = changed;
}

void text_add_folded(struct buffer *out, struct slice s)
{
    const utf8proc_option_t fold = UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                   UTF8PROC_STRIPMARK | UTF8PROC_IGNORE;

    while (s.len) {
        utf8proc_int32_t parts[32];
        uint32_t character = text_next(&s);

        if (character < 0x80) {
            buffer_add_char(out, ascii_lower((char)character));
            continue;
        }

        int boundary = 0;
        utf8proc_ssize_t count = utf8proc_decompose_char((utf8proc_int32_t)character, parts,
                                                         ARRAY_LEN(parts), fold, &boundary);
        for (utf8proc_ssize_t i = 0; i < MIN(count, (utf8proc_ssize_t)ARRAY_LEN(parts)); i++)
            text_add_character(out, (uint32_t)parts[i]);
    }
}

/* Insertions, deletions, changes and exchanges of neighbours that turn `a` into `b`. */
static size_t edit_distance(struct slice a, struct slice b)
{
    size_t cost[MAX_NEAR_WORD + 1][MAX_NEAR_WORD + 1];

    for (size_t i = 0; i <= a.len; i++) {
        for (size_t j = 0; j <= b.len; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }

            size_t change = ascii_lower(a.data[i - 1]) != ascii_lower(b.data[j - 1]);
            size_t best = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + change);
            if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a.len][b.len];
}

void nearest_offer(struct nearest_word *nearest, const char *name)
{
    struct slice word = slice_take(nearest->word, MAX_NEAR_WORD);
    struct slice offer = slice_take(slice_of(name), MAX_NEAR_WORD);
    size_t distance = edit_distance(word, offer);

    if (word.len >= 3 && slice_equal(word, slice_take(offer, word.len)))
        distance = MIN(distance, (size_t)1);
    if (distance <= MAX(word.len, offer.len) / 2 &&
        (!nearest->name || distance < nearest->distance)) {
        nearest->name = name;
        nearest->distance = distance;
    }
}
