#include "formats/sheet/prize_cells.h"

#include "formats/sheet/header.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    LAST_PLACE = 9999
};

static bool parse_place_word(struct slice text, int *out)
{
    static const char *const words[] = {"first|winner|best|I",
                                        "second|II",
                                        "third|III",
                                        "fourth|IV",
                                        "fifth|V",
                                        "sixth",
                                        "seventh",
                                        "eighth",
                                        "ninth",
                                        "tenth"};
    struct slice word = {0};

    slice_word(&text, &word);
    for (size_t i = 0; i < ARRAY_LEN(words); i++) {
        *out = (int)i + 1;
        if (heading_is_one_of(word, words[i]))
            return !text.len || heading_is_one_of(text, "place|prize|место");
    }
    return false;
}

static bool is_ordinal_ending(struct slice text)
{
    struct slice word;

    while (slice_word(&text, &word))
        if (!slice_is(word, ".") && !slice_is(word, ")") && !slice_is(word, "°") &&
            !slice_is(word, "º") && !slice_is(word, ".º") && !slice_is(word, "ª") &&
            !heading_is_one_of(word, "st|nd|rd|th|er|re|e|ème|o|е|ое|й|place|prize|platz|preis|"
                                     "puesto|lugar|место"))
            return false;
    return true;
}

static bool parse_place(struct slice text, int *out)
{
    int64_t number;

    text = slice_trim(text);
    slice_skip(&text, "#");
    if (!text.len || !ascii_is_digit(text.data[0]))
        return parse_place_word(text, out);
    if (!slice_to_int(slice_run(&text, ascii_is_digit, true), 1, LAST_PLACE, &number))
        return false;
    *out = (int)number;
    return slice_is(text, ".0") || slice_is(text, ",0") || is_ordinal_ending(text);
}

bool prize_places_parse(struct slice text, int *first, int *last)
{
    if (parse_place(text, first)) {
        *last = *first;
        return true;
    }
    for (struct slice rest = text; rest.len;) {
        struct slice before = slice_between(text.data, rest.data);

        if (slice_skip(&rest, " to ") || text_is_dash(text_next(&rest)))
            return parse_place(before, first) && parse_place(rest, last) && *first <= *last;
    }
    return false;
}

bool prize_cell_is_blank(struct slice text)
{
    struct slice rest = text;

    while (rest.len)
        if (!text_is_dash(text_next(&rest)))
            return heading_is_one_of(text, "no|none|false|nein|нет") || slice_is(text, "0");
    return true;
}

/* ASCII, Arabic, Devanagari or full-width. */
static bool has_digit(struct slice text)
{
    static const uint32_t zeros[] = {'0', 0x660, 0x6f0, 0x966, 0xff10};

    while (text.len) {
        uint32_t c = text_next(&text);

        for (size_t i = 0; i < ARRAY_LEN(zeros); i++)
            if (c >= zeros[i] && c <= zeros[i] + 9)
                return true;
    }
    return false;
}

/* Text without digits, unless it only stands in for an amount. */
static bool names_trophy(struct slice text)
{
    return text.len && !has_digit(text) && !strchr("#?=", text.data[0]) &&
           (!money_currency(text).len || slice_is(text, "CUP")) &&
           !heading_is_one_of(text, "tba|tbc|tbd|n/a|nan|inf|infinity|null|ditto|same") &&
           !slice_is(text, "\"");
}

bool amount_cell_parse(struct slice text, struct amount_cell *out)
{
    struct slice after = text, before = {0};

    *out = (struct amount_cell){0};
    if (prize_cell_is_blank(text) || money_parse(text, &out->money))
        return true;
    out->money = (struct written_money){0};
    out->trophy = text;
    if (names_trophy(text))
        return true;
    slice_split(&after, '+', &before);
    out->trophy = slice_trim(after);
    if (money_parse(before, &out->money) && names_trophy(out->trophy))
        return true;
    out->trophy = slice_trim(before);
    return money_parse(after, &out->money) && names_trophy(out->trophy);
}
