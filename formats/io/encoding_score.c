#include "formats/io/encoding_score.h"

#include <uchar.h>

#include "formats/io/code_pages.h"
#include "lib/base/array.h"

/* What each feature of a word adds to its cost. */
enum {
    COMMON = 4,
    USUAL = 6,
    RARE = 9,
    ODD = 13,
    UNHEARD_OF = 22,
    BAD_SPELLING = 9,
    CAPITAL_AFTER_SMALL = 12,
    ALL_CAPITALS = 3,
    MIXED_SCRIPTS = 10,
    ACCENTS_IN_A_ROW = 4,
    LOOK_ALIKE = 4,
};

enum {
    MAX_WORD = 32
};

struct scored_word {
    uint32_t letters[MAX_WORD]; /* and digits */
    size_t len;
};

static bool among(uint32_t c, const char16_t *set)
{
    while (*set && *set != c)
        set++;
    return *set != 0;
}

static bool is_cyrillic(uint32_t c)
{
    return c >= 0x400 && c <= 0x491;
}

static bool is_accented(uint32_t c)
{
    return c >= u'À' && c <= u'ž' && c != u'×' && c != u'÷';
}

static bool is_plain_letter(uint32_t c)
{
    return c < 0x80 && ascii_is_letter((char)c);
}

static bool is_letter(uint32_t c)
{
    return is_plain_letter(c) || is_cyrillic(c) || is_accented(c);
}

static uint32_t small(uint32_t c)
{
    if ((c >= 'A' && c <= 'Z') || (c >= u'À' && c <= u'Þ') || (c >= u'А' && c <= u'Я'))
        return c + 0x20;
    if (c >= u'Ѐ' && c <= u'Џ')
        return c + 0x50;
    return among(c, u"ŒŠŽҐ") ? c + 1 : c;
}

static bool is_capital(uint32_t c)
{
    return small(c) != c;
}

static bool is_vowel(uint32_t c)
{
    return among(c, u"аеиоуыэюяёіїє");
}

static bool is_consonant(uint32_t c)
{
    return is_cyrillic(c) && !is_vowel(c) && !among(c, u"ьъй");
}

static int symbol_cost(uint32_t c)
{
    if (c < 0x80)
        return 0;
    if (among(c, u"\u00a0½–—’“”«»…№×"))
        return COMMON;
    return among(c, u"‘„•°±´·§©®€£¡¿ºª†‡™\u00ad") ? RARE : UNHEARD_OF;
}

/* `c` and the two letters before it are small; 0 stands for the edge of the word. */
static int cyrillic_cost(uint32_t earlier, uint32_t before, uint32_t c)
{
    int cost = among(c, u"оеаинтсрвлк")    ? COMMON
               : among(c, u"мдпуяыьгзбчй") ? USUAL
               : among(c, u"хжшюцфіё")     ? USUAL + 1
               : among(c, u"щэъїє")        ? RARE
                                           : ODD;

    if (among(c, u"ьъы") ? !is_consonant(before) : c == u'й' && is_consonant(before))
        return cost + BAD_SPELLING;
    if (is_consonant(c) && is_consonant(before))
        return cost + (is_consonant(earlier) ? 3 : 1);
    if (is_vowel(c) && is_vowel(before))
        return cost + (is_vowel(earlier) ? 4 : 2);
    return is_cyrillic(before) ? cost - 1 : cost;
}

static int accented_cost(uint32_t earlier, uint32_t before, uint32_t c)
{
    int cost = among(c, u"éáíóöüäèñçãøåàšžß") ? COMMON : among(c, u"úêâôëæïýõðò") ? USUAL : RARE;

    if (is_accented(before))
        cost += is_accented(earlier) ? 3 * ACCENTS_IN_A_ROW : ACCENTS_IN_A_ROW;
    return cost;
}

static bool is_file(uint32_t c)
{
    return (c >= 'a' && c <= 'h') || among(c, u"асе");
}

/* A move with a Russian piece letter, or with a look-alike for a Latin letter: Крe2, Nс3, ехd5. */
static bool is_russian_move(const struct scored_word *word)
{
    const uint32_t *c = word->letters;
    size_t len = word->len;

    if (len > 2 && among(c[len - 1], u"ФЛСК"))
        len--;
    if (len < 2 || c[len - 1] < '1' || c[len - 1] > '8' || !is_file(c[len - 2]))
        return false;
    len -= 2;

    bool captures = len && among(c[len - 1], u"xх");
    size_t piece = len && among(c[0], u"КФЛСВKQRBN");

    if (piece && c[0] == u'К' && among(c[1], u"рp"))
        piece++;
    len -= captures + piece;
    return len == 0 ||
           (len == 1 && (piece || captures) && (is_file(c[piece]) || among(c[piece], u"12345678")));
}

/* A draughts move or a square, with look-alikes in it: с3хе5, С3, 28х19. */
static bool is_draughts_move(const struct scored_word *word)
{
    const uint32_t *c = word->letters;
    size_t i = 0;

    while (i < word->len) {
        size_t digits = 0;

        i += is_file(small(c[i]));
        for (; i < word->len && c[i] >= '0' && c[i] <= '9'; i++)
            digits++;
        if (digits == 0 || digits > 2 || (i < word->len && !among(small(c[i]), u"xх")))
            return false;
        i++;
    }
    return i == word->len + 1;
}

/* What the word's letters say together: its scripts, and whether it can stand alone. */
static int shape_cost(const struct scored_word *word)
{
    size_t plain = 0;
    size_t cyrillic = 0;
    size_t accented = 0;
    size_t vowels = 0;

    for (size_t i = 0; i < word->len; i++) {
        plain += is_plain_letter(word->letters[i]);
        cyrillic += is_cyrillic(word->letters[i]);
        accented += is_accented(word->letters[i]);
        vowels += is_vowel(small(word->letters[i]));
    }
    if (cyrillic && plain)
        return MIXED_SCRIPTS * (int)MIN(plain, (size_t)2);
    if ((cyrillic || accented) && plain + cyrillic + accented < word->len)
        return BAD_SPELLING; /* among digits */
    if (cyrillic && !vowels && (cyrillic > 1 || among(word->letters[0], u"фхцчшщ")))
        return cyrillic > 2 ? BAD_SPELLING : COMMON;
    if (accented == 1 && word->len == 1)
        return among(word->letters[0], u"àéèáåíóÀÉÁÅÓÖØ") ? 0 : USUAL;
    return accented && !plain ? BAD_SPELLING : 0;
}

static int word_cost(const struct scored_word *word)
{
    if (is_russian_move(word)) {
        for (size_t i = 0; i < word->len; i++) {
            if (is_cyrillic(word->letters[i]))
                return is_capital(word->letters[i]) ? 0 : LOOK_ALIKE;
        }
    }
    for (size_t i = 0; i < word->len; i++)
        if (is_cyrillic(word->letters[i]) && is_draughts_move(word))
            return is_capital(word->letters[i]) ? 2 * LOOK_ALIKE : LOOK_ALIKE;

    int cost = shape_cost(word);
    uint32_t earlier = 0;
    uint32_t before = 0;

    for (size_t i = 0; i < word->len; i++) {
        uint32_t c = small(word->letters[i]);

        if (is_cyrillic(c))
            cost += cyrillic_cost(earlier, before, c);
        else if (is_accented(c))
            cost += accented_cost(earlier, before, c);
        if (is_capital(word->letters[i]) && is_letter(before) && (c | before) >= 0x80) {
            if (!is_capital(word->letters[i - 1]))
                cost += CAPITAL_AFTER_SMALL;
            else if (!earlier)
                cost += ALL_CAPITALS;
        }
        earlier = before;
        before = c;
    }
    return cost;
}

int encoding_score(struct slice text, const struct code_page *page)
{
    struct scored_word word = {0};
    int cost = 0;

    for (size_t i = 0; i < text.len; i++) {
        uint32_t c = code_page_character(page, text.data[i]);

        if (!is_letter(c) && !ascii_is_digit(text.data[i])) {
            cost += word_cost(&word) + symbol_cost(c);
            if (i == 0 && text.len > 1 && among(c, u"’”…"))
                cost += BAD_SPELLING; /* these follow a word */
            word.len = 0;
            continue;
        }
        if (word.len == MAX_WORD) {
            cost += word_cost(&word);
            word.len = 0;
        }
        word.letters[word.len++] = c;
    }
    return cost + word_cost(&word);
}
