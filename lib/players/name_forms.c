#include "lib/players/name_forms.h"

#include "lib/base/array.h"
#include "lib/base/random.h"
#include "lib/base/text.h"
#include "lib/players/name.h"

enum {
    SHORTEST_PREFIX = 3,
    LETTERS_FOR_EACH_SLIP = 4,
    MOST_SLIPS = 2,
};

static struct slice word_at(const struct name_form *form, size_t index)
{
    return (struct slice){form->text + form->words[index].start, form->words[index].len};
}

/* Folds ASCII as name.h does, and leaves other bytes as they are. False if there are such. */
static bool read_words(struct slice text, struct name_form *out)
{
    size_t len = 0, start = 0, count = 0;
    unsigned seen = 0;

    text = slice_take(text, NAME_FORM_BYTES);
    for (size_t i = 0; i <= text.len && count < NAME_FORM_WORDS; i++) {
        char c = (char)(i < text.len ? text.data[i] : ' ');

        seen |= (unsigned char)c;
        if (c == ',' || c == '.' || c == '-' || ascii_is_space(c)) {
            out->words[count].start = (uint8_t)start;
            out->words[count].len = (uint8_t)(len - start);
            count += len > start;
            start = len;
        } else if (c != '\'' && c != '`') {
            out->text[len++] = ascii_lower(c);
        }
    }
    out->count = count;
    return seen < 0x80;
}

/* How a letter, or a mark after the letter `before`, is written in ASCII. NULL if it is folded. */
static const char *respelling(uint32_t character, char before)
{
    static const char *const russian[] = {
        "a", "b", "v", "g", "d", "e",  "zh", "z",  "i",  "y",    "k", "l", "m", "n", "o",  "p",
        "r", "s", "t", "u", "f", "kh", "ts", "ch", "sh", "shch", "",  "y", "",  "e", "yu", "ya"};
    static const struct {
        uint32_t small, capital;
        const char *letters;
    } others[] = {{0xe4, 0xc4, "ae"},  {0xf6, 0xd6, "oe"},   {0xfc, 0xdc, "ue"},
                  {0xf8, 0xd8, "oe"},  {0xe5, 0xc5, "aa"},   {0x111, 0x110, "dj"},
                  {0x451, 0x401, "e"}, {0x454, 0x404, "ye"}, {0x456, 0x406, "i"},
                  {0x457, 0x407, "i"}};
    const uint32_t diaeresis = 0x308, ring = 0x30a, russian_capitals = 0x410;

    if (character >= russian_capitals && character < russian_capitals + 2 * ARRAY_LEN(russian))
        return russian[(character - russian_capitals) % ARRAY_LEN(russian)];
    if (character == diaeresis && (before == 'a' || before == 'o' || before == 'u'))
        return "e";
    if (character == ring && before == 'a')
        return "a";
    for (size_t i = 0; i < ARRAY_LEN(others); i++)
        if (character == others[i].small || character == others[i].capital)
            return others[i].letters;
    return NULL;
}

/* False if no letter has another spelling. */
static bool add_respelled(struct buffer *out, struct slice name)
{
    bool is_changed = false;

    while (name.len) {
        uint32_t character = text_next(&name);
        const char *letters =
            respelling(character, ascii_lower((char)(out->len ? out->data[out->len - 1] : ' ')));

        is_changed |= letters != NULL;
        if (letters)
            buffer_add_string(out, letters);
        else
            text_add_character(out, character);
    }
    return is_changed;
}

static enum name_script script_of(struct slice folded)
{
    const uint32_t greek = 0x370, cyrillic = 0x400, armenian = 0x530;

    while (folded.len) {
        uint32_t character = text_next(&folded);

        if (character >= greek)
            return character >= cyrillic && character < armenian ? SCRIPT_CYRILLIC : SCRIPT_OTHER;
    }
    return SCRIPT_LATIN;
}

void name_forms_of(struct slice name, struct buffer *scratch, struct name_forms *out)
{
    char respelled[2 * NAME_FORM_BYTES];

    out->is_respelled = false;
    out->script = SCRIPT_LATIN;
    if (read_words(name, &out->plain))
        return;
    name = text_clip(name, NAME_FORM_BYTES);
    buffer_clear(scratch);
    name_add_folded(scratch, name);
    read_words(buffer_slice(scratch), &out->plain);
    out->script = script_of(buffer_slice(scratch));

    buffer_clear(scratch);
    out->is_respelled = add_respelled(scratch, name) && scratch->len;
    if (!out->is_respelled)
        return;

    size_t len = MIN(scratch->len, sizeof(respelled));
    memcpy(respelled, scratch->data, len);
    buffer_clear(scratch);
    name_add_folded(scratch, (struct slice){respelled, len});
    read_words(buffer_slice(scratch), &out->respelled);
}

/* One hash for the ways to write a sound: Müller and Mueller, Sergey and Sergei, Phillip and
 * Philip. */
static uint64_t loose_hash(struct slice word)
{
    const uint64_t multiplier = 0x100000001b3;
    uint64_t hash = 1;
    char before = 0;

    for (size_t i = 0; i < word.len; i++) {
        char c = word.data[i];

        if (c == 'y' || c == 'j')
            c = 'i';
        if ((c == before && !ascii_is_digit(c)) ||
            (c == 'e' && (before == 'a' || before == 'o' || before == 'u')))
            continue;
        hash = (hash ^ (unsigned char)c) * multiplier;
        before = c;
    }
    return random_mix(hash);
}

static bool words_are_similar(struct slice a, struct slice b)
{
    struct slice shorter = a.len < b.len ? a : b, longer = a.len < b.len ? b : a, rest = longer;
    struct nearest_word nearest = {shorter};
    char other[NAME_FORM_BYTES + 1] = {0};

    if (slice_run(&rest, ascii_is_digit, false).len < longer.len)
        return slice_equal(a, b);
    if (loose_hash(a) == loose_hash(b) || ((shorter.len == 1 || shorter.len >= SHORTEST_PREFIX) &&
                                           slice_equal(shorter, slice_take(longer, shorter.len))))
        return true;
    memcpy(other, longer.data, longer.len);
    nearest_offer(&nearest, other);
    return nearest.name &&
           nearest.distance <= MIN(longer.len / LETTERS_FOR_EACH_SLIP, (size_t)MOST_SLIPS);
}

static const struct name_form *respelled_form(const struct name_forms *name)
{
    return name->is_respelled && name->respelled.count == name->plain.count ? &name->respelled
                                                                            : &name->plain;
}

/* The words of two names that have been paired off so far. */
struct word_pairs {
    bool in_a[NAME_FORM_WORDS], in_b[NAME_FORM_WORDS];
    size_t count;
    bool has_whole_word; /* and not only initials */
};

static void pair_words(const struct name_forms *a, const struct name_forms *b,
                       bool (*fit)(struct slice, struct slice), struct word_pairs *pairs)
{
    for (size_t i = 0; i < a->plain.count; i++) {
        for (size_t j = 0; j < b->plain.count && !pairs->in_a[i]; j++) {
            struct slice x = word_at(&a->plain, i), y = word_at(&b->plain, j);

            if (pairs->in_b[j] ||
                !(fit(x, y) || fit(word_at(respelled_form(a), i), word_at(respelled_form(b), j))))
                continue;
            pairs->in_a[i] = pairs->in_b[j] = true;
            pairs->count++;
            pairs->has_whole_word |= x.len > 1 && y.len > 1;
        }
    }
}

static struct slice letters_of(const struct name_form *form)
{
    return slice_between(form->text, slice_end(word_at(form, form->count - 1)));
}

/* Whether they differ only in spacing, and in which end the surname stands at. */
static bool have_same_letters(const struct name_form *a, const struct name_form *b)
{
    struct slice x = letters_of(a), y = letters_of(b);

    for (size_t i = 0; i < a->count && x.len == y.len; i++) {
        size_t front = a->words[i].start, back = x.len - front;

        if (slice_equal(slice_drop(x, front), slice_take(y, back)) &&
            slice_equal(slice_take(x, front), slice_drop(y, back)))
            return true;
    }
    return false;
}

enum name_likeness name_forms_compare(const struct name_forms *a, const struct name_forms *b)
{
    size_t fewer = MIN(a->plain.count, b->plain.count);
    bool is_one_script = a->script == b->script;
    struct word_pairs pairs = {0};

    if (fewer == 0 || (!is_one_script && (a->script == SCRIPT_OTHER || b->script == SCRIPT_OTHER)))
        return NAMES_NOT_COMPARABLE;
    pair_words(a, b, slice_equal, &pairs);
    if (is_one_script && (pairs.count == MAX(a->plain.count, b->plain.count) ||
                          have_same_letters(&a->plain, &b->plain) ||
                          have_same_letters(respelled_form(a), respelled_form(b))))
        return NAMES_SAME;
    pair_words(a, b, words_are_similar, &pairs);
    if (!pairs.has_whole_word)
        return NAMES_OTHER;
    if (pairs.count == fewer)
        return NAMES_SIMILAR;
    /* Cyrillic has too many Latin spellings to tell. */
    return is_one_script ? NAMES_SHARE_A_WORD : NAMES_NOT_COMPARABLE;
}

/* The letters in any order, but for those that a respelling adds; and the digits in theirs. */
static uint64_t letters_key(const struct name_form *form)
{
    struct slice letters = letters_of(form);
    uint64_t key = 0, digits = 0;

    for (size_t i = 0; i < letters.len; i++) {
        char c = letters.data[i];

        if (ascii_is_digit(c))
            digits = random_mix(digits + (unsigned char)c);
        else if (c != 'a' && c != 'e' && c != 'j')
            key += random_mix((unsigned char)c);
    }
    return key + digits;
}

/* Which name has only the initial of a word. */
enum initial_side {
    INITIAL_SOUGHT = 0x100,
    INITIAL_LISTED = 0x200,
};

static uint64_t initial_key(uint64_t surname, struct slice other, enum initial_side side)
{
    return surname + side + (unsigned char)other.data[0];
}

/* Any word of a sought name may be the one that the list has first. */
static void add_sought_keys(const struct name_form *form, struct search_keys *out)
{
    if (form->count)
        out->of[out->count++] = letters_key(form);
    for (size_t i = 0; i < form->count; i++) {
        uint64_t surname = loose_hash(word_at(form, i));

        if (form->count == 1)
            out->of[out->count++] = surname;
        for (size_t j = 0; j < form->count; j++) {
            struct slice other = word_at(form, j);

            if (j > i)
                out->of[out->count++] = surname + loose_hash(other);
            if (j != i)
                out->of[out->count++] = initial_key(surname, other, INITIAL_LISTED);
            if (j != i && other.len == 1)
                out->of[out->count++] = initial_key(surname, other, INITIAL_SOUGHT);
        }
    }
}

static void add_listed_keys(const struct name_form *form, struct search_keys *out)
{
    if (form->count == 0)
        return;

    uint64_t surname = loose_hash(word_at(form, 0));
    out->of[out->count++] = letters_key(form);
    out->of[out->count++] = surname;
    for (size_t i = 1; i < form->count; i++) {
        struct slice other = word_at(form, i);

        out->of[out->count++] = surname + loose_hash(other);
        out->of[out->count++] = initial_key(surname, other, INITIAL_SOUGHT);
        if (other.len == 1)
            out->of[out->count++] = initial_key(surname, other, INITIAL_LISTED);
    }
}

void name_forms_sought_keys(const struct name_forms *name, struct search_keys *out)
{
    out->count = 0;
    add_sought_keys(&name->plain, out);
    if (name->is_respelled)
        add_sought_keys(&name->respelled, out);
}

void name_forms_listed_keys(const struct name_forms *name, struct search_keys *out)
{
    out->count = 0;
    add_listed_keys(&name->plain, out);
    if (name->is_respelled)
        add_listed_keys(&name->respelled, out);
}
