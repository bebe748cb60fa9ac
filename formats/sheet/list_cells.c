#include "formats/sheet/list_cells.h"

#include "formats/sheet/table.h"
#include "lib/base/points.h"
#include "lib/base/text.h"

enum {
    LOWEST_MARKED_RATING = 100, /* "2k" is no rating of 2 */
    MAX_RATING_INDEX = 999,
    MAX_PROVISIONAL_GAMES = 25,
    MAX_ORDINAL = 9999,
};

static bool is_placeholder(struct slice text)
{
    const uint32_t ellipsis = 0x2026;

    while (text.len) {
        uint32_t c = text_next(&text);

        if (!text_is_dash(c) && c != ellipsis && !(c && c < 0x80 && strchr("?*.,/_ ", (int)c)))
            return false;
    }
    return true;
}

bool cell_says_none(struct slice text)
{
    return is_placeholder(text) ||
           heading_is_one_of(text, "unrated|unr|none|null|n/a|nr|nc|б/р|нет|ohne|keine|sin elo|"
                                   "sem elo|geen|brak");
}

bool cell_is_formula_error(struct slice text)
{
    return slice_starts(text, "#") &&
           (slice_ends(text, "!") || slice_ends(text, "?") || slice_starts(text, "##") ||
            heading_is_one_of(text, "n/a|nv|n/d|n/b|н/д"));
}

/*
 * A French list marks the kind of rating, 1850F, a German one its index, 1850-45, and an American
 * one the games of a provisional rating, 1850P12 or 1850/12.
 */
static struct slice without_rating_mark(struct slice text)
{
    const char *mark = slice_find(text, slice_find(text, "-")   ? "-"
                                        : slice_find(text, "/") ? "/"
                                                                : "P");
    int64_t index;

    if (mark && slice_to_int(slice_trim(slice_between(mark + 1, slice_end(text))), 0,
                             *mark == '/' ? MAX_PROVISIONAL_GAMES : MAX_RATING_INDEX, &index))
        return slice_trim(slice_between(text.data, mark));
    if (text.len && strchr("abcdefknprs", ascii_lower(text.data[text.len - 1])))
        return slice_trim(slice_take(text, text.len - 1));
    return text;
}

bool cell_to_rating(struct slice text, int *out)
{
    int rating = 0;

    if (cell_to_int(text, EVENT_MAX_RATING, out))
        return true;

    bool is_marked = cell_to_int(without_rating_mark(text), EVENT_MAX_RATING, &rating) &&
                     (rating == 0 || rating >= LOWEST_MARKED_RATING);
    if (!is_marked && !cell_says_none(text))
        return false;
    *out = is_marked ? rating : 0;
    return true;
}

bool cell_to_ordinal(struct slice text, int *out)
{
    int number = 0;

    text.len -= slice_ends(text, ".");
    if (!cell_to_int(text, MAX_ORDINAL, &number) || number == 0)
        return false;
    *out = number;
    return true;
}

bool cell_to_points(struct slice text, int *out)
{
    bool has_half = text.len > strlen("½") && slice_ends(text, "½");
    int64_t points;

    if (has_half)
        text = slice_trim(slice_take(text, text.len - strlen("½")));
    if (!points_parse(text, &points) || (has_half && (points < 0 || points % POINTS_ONE)))
        return false;
    *out = (int)points + (has_half ? POINTS_ONE / 2 : 0);
    return true;
}

enum title_kind cell_title_kind(struct slice text)
{
    if (text.len == 0)
        return TITLE_KIND_UNKNOWN;
    if (text.len == 1 && strchr("gmfc", ascii_lower(text.data[0])))
        return TITLE_KIND_LETTER;
    if (heading_is_one_of(text, "GM|IM|FM|CM|WGM|WIM|WFM|WCM|wg|wm|wf|wc|AGM|AIM|AFM|ACM|NM|WNM|"
                                "GMI|MI|MF|GMN|MN|GMIF|MIF|MFF|CMF|MK|мг|мм|мф|гр|мс|кмс"))
        return TITLE_KIND_CHESS;
    if (heading_is_one_of(text, "mr|mrs|ms|miss|mx|master|dr|prof|sir|herr|frau|m|mme|mlle|sr|sra|"
                                "srta|sig|dhr|mevr|pan|pani|mag|ing|dipl ing"))
        return TITLE_KIND_ADDRESS;
    return TITLE_KIND_UNKNOWN;
}

char cell_to_sex(struct slice text, enum sex_letters letters)
{
    /* Words are compared without their signs, but "w?" is a doubt. */
    for (size_t i = 0; i < text.len; i++) {
        if (strchr("_:*#/()[]?", text.data[i]))
            return 0;
    }
    if (slice_is_caseless(text, "m"))
        return letters == SEX_LETTERS_SPANISH ? 'w' : 'm';
    if (slice_is_caseless(text, "v") && letters != SEX_LETTERS_USUAL)
        return letters == SEX_LETTERS_DUTCH ? 'w' : 'm';
    if (heading_is_one_of(text, "w|f|female|woman|girl|ж|жен|женский|д|девочка|weiblich|frau|femme|"
                                "féminin|fille|mujer|femenino|feminino|mulher|femmina|donna|vrouw|"
                                "meisje|k|kobieta"))
        return 'w';
    if (heading_is_one_of(text, "h|male|man|boy|м|муж|мужской|мальчик|männlich|mann|homme|masculin|"
                                "garçon|hombre|masculino|varón|homem|maschio|uomo|jongen|"
                                "mężczyzna"))
        return 'm';
    return 0;
}
