#include "lib/players/name.h"

#include <utf8proc.h>

#include "lib/base/array.h"
#include "lib/base/random.h"
#include "lib/base/text.h"

enum {
    MAX_PARTS = 18, /* the longest decomposition in Unicode */
};

/* Words of folded characters with one space between them. */
struct folded_name {
    uint32_t characters[NAME_MAX_FOLDED];
    size_t len;
    size_t comma; /* where the part after the first comma begins; 0 without one */
    bool too_long;
};

static void put(struct folded_name *f, uint32_t character)
{
    if (f->len == NAME_MAX_FOLDED)
        f->too_long = true;
    else
        f->characters[f->len++] = character;
}

static void end_word(struct folded_name *f)
{
    if (f->len && f->characters[f->len - 1] != ' ')
        put(f, ' ');
}

/* Latin letters whose stroke is not a mark that Unicode can take off. */
static bool put_stroked(struct folded_name *f, uint32_t character)
{
    static const struct {
        uint32_t letter;
        const char *plain;
    } stroked[] = {{0xe6, "ae"}, {0xf0, "d"},  {0xf8, "o"},  {0xfe, "th"}, {0x111, "d"},
                   {0x127, "h"}, {0x131, "i"}, {0x142, "l"}, {0x153, "oe"}};

    for (size_t i = 0; i < ARRAY_LEN(stroked); i++) {
        if (character != stroked[i].letter)
            continue;
        for (const char *p = stroked[i].plain; *p; p++)
            put(f, (unsigned char)*p);
        return true;
    }
    return false;
}

/*
 * Marks are accents on Latin and Greek letters. Elsewhere they make other letters (й, ї, ガ), but
 * for ё, which Russians write as е, and for the stress mark.
 */
static bool is_accent(const struct folded_name *f, uint32_t character)
{
    const uint32_t cyrillic = 0x400, cyrillic_e = 0x435, acute = 0x301, diaeresis = 0x308;
    uint32_t base = f->len ? f->characters[f->len - 1] : 0;

    if (character < 0x300 || character > 0x36f)
        return false;
    return base < cyrillic || character == acute || (base == cyrillic_e && character == diaeresis);
}

static bool is_apostrophe(uint32_t character)
{
    return character == '\'' || character == '`' || character == 0x2018 || character == 0x2019 ||
           character == 0x2bb || character == 0x2bc;
}

static void put_folded(struct folded_name *f, uint32_t character)
{
    if (character == ',' || character == '.' || text_is_space(character) ||
        text_is_dash(character)) {
        end_word(f);
        if (character == ',' && f->comma == 0)
            f->comma = f->len;
    } else if (!is_apostrophe(character) && !is_accent(f, character) &&
               !put_stroked(f, character)) {
        put(f, character);
    }
}

static void fold(struct slice name, struct folded_name *f)
{
    const utf8proc_option_t options =
        UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE;

    f->len = f->comma = 0;
    f->too_long = false;
    while (name.len && !f->too_long) {
        uint32_t character = text_next(&name);
        utf8proc_int32_t parts[MAX_PARTS] = {ascii_lower((char)(character & 0x7f))};
        utf8proc_ssize_t count = 1;
        int boundary = 0;

        if (character > 0x7f)
            count = utf8proc_decompose_char((utf8proc_int32_t)character, parts, MAX_PARTS, options,
                                            &boundary);
        for (utf8proc_ssize_t i = 0; i < MIN(count, MAX_PARTS); i++)
            put_folded(f, (uint32_t)parts[i]);
    }
    end_word(f);
}

static bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

/* A space between two numbers is kept: "Team 1 12" is not "Team 11 2". */
static uint64_t hash_letters(const struct folded_name *f, size_t from)
{
    uint64_t hash = 1;

    for (size_t i = 0; i < f->len; i++) {
        size_t at = (from + i) % f->len;
        bool between_numbers = at > 0 && i + 1 < f->len && is_digit(f->characters[at - 1]) &&
                               is_digit(f->characters[(at + 1) % f->len]);

        if (f->characters[at] != ' ' || between_numbers)
            hash = random_mix(hash + f->characters[at]);
    }
    return hash;
}

/* Numbers keep their order: "Engine 1.2" is not "Engine 2.1". */
static uint64_t hash_words(const struct folded_name *f)
{
    uint64_t sum = 0, word = 2, numbers = 3;

    for (size_t i = 0; i < f->len; i++) {
        uint32_t character = f->characters[i];

        if (is_digit(character))
            numbers = random_mix(numbers + character);
        if (character == ' ') {
            sum += word;
            word = 2;
        } else {
            word = random_mix(word + character);
        }
    }
    return sum + numbers;
}

struct name_keys name_keys(struct slice name)
{
    struct folded_name f;

    fold(name, &f);
    if (f.too_long || f.len == 0) {
        uint64_t hash = slice_hash(name);

        return (struct name_keys){{hash, hash, hash}};
    }
    return (struct name_keys){{
        [NAME_WORDS] = hash_words(&f),
        [NAME_LETTERS] = hash_letters(&f, 0),
        [NAME_FIRST_LAST] = hash_letters(&f, f.comma),
    }};
}

bool names_alike(const struct name_keys *a, const struct name_keys *b)
{
    for (int i = 0; i < NAME_KEY_COUNT; i++) {
        for (int j = 0; j < NAME_KEY_COUNT; j++) {
            if (a->of[i] == b->of[j])
                return true;
        }
    }
    return false;
}

static size_t word_length(const struct folded_name *f, size_t at)
{
    size_t len = 0;

    while (at + len < f->len && f->characters[at + len] != ' ')
        len++;
    return len;
}

/* Finds a word of `whole` that is, or starts with, the given one, and strikes it out. */
static bool remove_word(struct folded_name *whole, const uint32_t *word, size_t len, bool in_full)
{
    for (size_t at = 0; at < whole->len; at += word_length(whole, at) + 1) {
        size_t found = word_length(whole, at);

        if ((in_full ? found == len : found >= len && !is_digit(word[len - 1])) &&
            memcmp(whole->characters + at, word, len * sizeof(*word)) == 0) {
            whole->characters[at] = 0;
            return true;
        }
    }
    return false;
}

bool name_abbreviates(struct slice part, struct slice whole)
{
    struct folded_name p, w;
    bool one_in_full = false;

    fold(part, &p);
    fold(whole, &w);
    for (size_t at = 0; at < p.len; at += word_length(&p, at) + 1) {
        size_t len = word_length(&p, at);

        if (remove_word(&w, p.characters + at, len, true))
            one_in_full |= len > 1 || p.characters[at] > 0x2e7f; /* a CJK character is a word */
        else if (!remove_word(&w, p.characters + at, len, false))
            return false;
    }
    return one_in_full;
}

void name_list_prefixes(struct slice name, struct name_prefixes *out)
{
    struct folded_name f;
    uint64_t hash = 0;

    fold(name, &f);
    out->count = 0;
    for (size_t i = 0; i < f.len; i++) {
        hash = f.characters[i] == ' ' ? 0 : random_mix(hash + f.characters[i]);
        if (f.characters[i] != ' ')
            out->of[out->count++] =
                (struct word_prefix){hash, i + 1 == f.len || f.characters[i + 1] == ' '};
    }
}

void name_add_folded(struct buffer *out, struct slice name)
{
    struct folded_name f;

    fold(name, &f);
    for (size_t i = 0; i + 1 < f.len; i++)
        text_add_character(out, f.characters[i]);
}

size_t name_letters(struct slice name)
{
    struct folded_name f;
    size_t letters = 0;

    fold(name, &f);
    for (size_t i = 0; i < f.len; i++)
        letters += f.characters[i] != ' ';
    return letters;
}

struct slice name_trim(struct slice name)
{
    struct slice trimmed = {0};

    if (name.len && name.data[0] > ' ' && name.data[0] <= '~' && name.data[name.len - 1] > ' ' &&
        name.data[name.len - 1] <= '~')
        return name;
    while (name.len) {
        const char *start = name.data;

        if (!text_is_space(text_next(&name)))
            trimmed = slice_between(trimmed.data ? trimmed.data : start, name.data);
    }
    return trimmed;
}

bool name_is_unknown(struct slice name)
{
    for (size_t i = 0; i < name.len; i++) {
        if (!strchr("?-*., ", name.data[i]))
            return false;
    }
    return true;
}

struct slice id_trim(struct slice id)
{
    id = name_trim(id);
    if (slice_ends(id, ".0") || slice_ends(id, ",0"))
        id.len -= 2;
    while (slice_skip(&id, "0"))
        continue;
    for (size_t i = 0; i < id.len; i++) {
        if (ascii_is_digit(id.data[i]))
            return slice_is(id, "-1") ? (struct slice){0} : id;
    }
    return (struct slice){0};
}

bool name_has_letter(struct slice name)
{
    while (name.len) {
        struct slice rest = name;
        uint32_t character = text_next(&name);

        if (character < 0x80 ? ascii_is_letter((char)character)
                             : name_letters(slice_between(rest.data, name.data)) != 0)
            return true;
    }
    return false;
}
