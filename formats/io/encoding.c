#include "formats/io/encoding.h"

#include <errno.h>

#include "formats/io/code_pages.h"
#include "formats/io/encoding_score.h"
#include "formats/io/wide_encoding.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(
    MSG_UNKNOWN_ENCODING,
    "unknown encoding '{name}': try cp1251, cp1252, cp866, koi8-r or utf-16, or see 'iconv -l'");

enum {
    SAMPLE_BYTES = 600, /* a guess weighs no more */
    DECISIVE_LEAD = 60, /* and stops once one page scores this much better than all others */
};

/* The likelier pages come first, and `handicap` is the cost of meeting the page at all. */
static const struct {
    const struct code_page *page;
    int handicap;
} candidates[] = {
    {&code_page_1252, 0}, {&code_page_1251, 1}, {&code_page_866, 3},
    {&code_page_koi8, 4}, {&code_page_850, 1},
};

enum {
    NAME_CANDIDATES = ARRAY_LEN(candidates),
    TEXT_CANDIDATES = NAME_CANDIDATES - 1,
};

static bool is_high(char c)
{
    return (unsigned char)c >= 0x80;
}

static size_t ascii_span(struct slice s)
{
    size_t len = 0;

    for (uint64_t word; len + sizeof(word) <= s.len; len += sizeof(word)) {
        memcpy(&word, s.data + len, sizeof(word));
        if (word & 0x8080808080808080ULL)
            break;
    }
    while (len < s.len && !is_high(s.data[len]))
        len++;
    return len;
}

/* Moves the next line that is not UTF-8, and all before it, off *rest. */
static bool next_foreign_line(struct slice *rest, struct slice *line)
{
    for (size_t begin; (begin = ascii_span(*rest)) < rest->len;) {
        size_t end = begin;

        while (begin && !ascii_is_line_end(rest->data[begin - 1]))
            begin--;
        while (end < rest->len && !ascii_is_line_end(rest->data[end]))
            end++;
        *line = slice_between(rest->data + begin, rest->data + end);
        *rest = slice_drop(*rest, end);
        if (!text_is_utf8(*line))
            return true;
    }
    return false;
}

static bool is_in_word(char c)
{
    return is_high(c) || ascii_is_letter(c) || ascii_is_digit(c);
}

/* Moves the next word with a byte past ASCII, and all before it, off *rest. */
static bool next_foreign_word(struct slice *rest, struct slice *word)
{
    size_t begin = ascii_span(*rest);
    size_t end = begin;

    if (begin == rest->len)
        return false;
    while (begin && is_in_word(rest->data[begin - 1]))
        begin--;
    while (end < rest->len && is_in_word(rest->data[end]))
        end++;
    *word = slice_between(rest->data + begin, rest->data + end);
    *rest = slice_drop(*rest, end);
    return true;
}

/*
 * Whether a word is UTF-8 that was pasted into a line in a code page. Some words of each page are
 * well-formed UTF-8 by chance, but hardly any then spell Latin, Cyrillic or punctuation.
 */
static bool is_pasted_utf8(struct slice word)
{
    /* "Её" in 1251 and "её" in KOI8-R */
    if (slice_is(word, "\xc5\xb8") || slice_is(word, "\xc5\xa3"))
        return false;
    while (word.len) {
        uint32_t c = text_next(&word);

        if (c >= 0x220 && (c < 0x400 || c > 0x491) && (c < 0x2000 || c > 0x27ff) && c != 0xfeff)
            return false;
    }
    return true;
}

/* The candidate with the lowest cost; *lead is how far the next is behind. */
static size_t cheapest(const int *cost, size_t count, int *lead)
{
    size_t best = 0;

    *lead = DECISIVE_LEAD;
    for (size_t i = 1; i < count; i++) {
        if (cost[i] < cost[best])
            best = i;
    }
    for (size_t i = 0; i < count; i++) {
        if (i != best)
            *lead = MIN(*lead, cost[i] - cost[best]);
    }
    return best;
}

static const struct code_page *guess_among(struct slice bytes, size_t count)
{
    int cost[ARRAY_LEN(candidates)];
    size_t room = SAMPLE_BYTES;
    size_t best = 0;
    int lead = 0;
    struct slice line = {0};
    struct slice word;

    for (size_t i = 0; i < count; i++)
        cost[i] = candidates[i].handicap;
    while (room && lead < DECISIVE_LEAD) {
        if (!next_foreign_word(&line, &word)) {
            if (!next_foreign_line(&bytes, &line))
                break;
        } else if (!is_pasted_utf8(word)) {
            word = slice_take(word, room);
            room -= word.len;
            for (size_t i = 0; i < count; i++)
                cost[i] += encoding_score(word, candidates[i].page);
            best = cheapest(cost, count, &lead);
        }
    }
    return candidates[best].page;
}

const struct code_page *encoding_guess(struct slice bytes)
{
    return guess_among(bytes, TEXT_CANDIDATES);
}

void encoding_recode(struct slice bytes, const struct code_page *page, struct buffer *out)
{
    struct slice rest = bytes;
    const char *copied = bytes.data;

    for (struct slice line; next_foreign_line(&rest, &line);) {
        if (!page)
            page = encoding_guess(bytes);
        for (struct slice word; next_foreign_word(&line, &word);) {
            if (is_pasted_utf8(word))
                continue;
            buffer_add(out, slice_between(copied, word.data));
            for (size_t i = 0; i < word.len; i++)
                text_add_character(out, code_page_character(page, word.data[i]));
            copied = slice_end(word);
        }
    }
    buffer_add(out, slice_between(copied, slice_end(bytes)));
}

void encoding_recode_name(struct slice name, struct buffer *out)
{
    encoding_recode(name, guess_among(name, NAME_CANDIDATES), out);
}

const struct code_page *encoding_page(const struct encoding *encoding)
{
    return encoding && encoding->kind == ENCODING_CODE_PAGE ? &encoding->page : NULL;
}

/* False if the byte is only the start of a character. */
static bool decode_byte(iconv_t decoder, char byte, uint32_t *character)
{
    char utf8[16];
    char *in = &byte;
    char *out = utf8;
    size_t in_left = 1;
    size_t out_left = sizeof(utf8);

    if (iconv(decoder, &in, &in_left, &out, &out_left) == (size_t)-1 && errno == EINVAL)
        return false;
    iconv(decoder, NULL, NULL, &out, &out_left);

    struct slice text = slice_between(utf8, out);
    *character = text.len ? text_next(&text) : TEXT_REPLACEMENT;
    return true;
}

/* False unless the encoding is ASCII with one more character for each other byte. */
static bool read_page(iconv_t decoder, struct code_page *page)
{
    for (uint32_t byte = 1; byte <= 0xff; byte++) {
        uint32_t c;

        if (!decode_byte(decoder, (char)byte, &c) || (byte < 0x80 && c != byte) || c > UINT16_MAX)
            return false;
        /* Text that is called Latin-1 has the quotes and dashes of 1252, never these controls. */
        if (byte >= 0x80)
            page->high[byte - 0x80] = c == byte ? code_page_1252.high[byte - 0x80] : (uint16_t)c;
    }
    return true;
}

bool encoding_parse(const char *name, struct encoding *out, struct finding *why)
{
    struct slice spelling = slice_of(name);
    iconv_t decoder;

    *out = (struct encoding){.name = name};
    if (slice_is_caseless(spelling, "auto"))
        return true;
    if (slice_is_caseless(spelling, "utf-8") || slice_is_caseless(spelling, "utf8")) {
        out->kind = ENCODING_CODE_PAGE;
        for (size_t i = 0; i < ARRAY_LEN(out->page.high); i++)
            out->page.high[i] = TEXT_REPLACEMENT;
        return true;
    }
    if (!wide_open_decoder(name, &decoder))
        return finding_set(why, FINDING_USAGE, MSG_UNKNOWN_ENCODING, name);
    out->kind = read_page(decoder, &out->page) ? ENCODING_CODE_PAGE : ENCODING_WIDE;
    iconv_close(decoder);
    return true;
}
