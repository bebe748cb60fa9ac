#include "lib/clock/control_phrase.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "lib/base/array.h"

#define END "(?!\\pL)"
#define MOVE "(?:moves?|mvs?|zug|züge|zügen|coups?|jugadas?|ход(?:а|ов)?)" END

/* Group 1 is a number. Groups 2 to 5 are the units, in the order of `units_ms`. */
static const char pattern[] =
    "(?|(?:from|at|with|on|ab)\\s+(?:the\\s+)?" MOVE "\\s*(?:no\\.?|\\#)?\\s*(\\d+|one)(*:f)"
    "|(?:from|with|on)\\s+(?:the\\s+)?(\\d+|first)(?:st|nd|rd|th)?\\s+move" END "(*:f)"
    "|after\\s+(?:the\\s+)?(?|move\\s*(\\d+)|(\\d+)(?:st|nd|rd|th)?\\s*" MOVE ")(*:a)"
    "|(\\d+)\\s*" MOVE "\\s*(?:in|en|за)" END "(*:C)"
    "|(\\d+)\\s*" MOVE "(*:c)"
    "|(\\d+(?:\\.\\d+|,5(?=\\s*[hm]))?)\\s*-?(?:"
    "(s|secs?|seconds?|sek|sekunden|secondes?|seg|segundos?|с|сек|секунд[аы]?|''|’’|´´|[\"″”“])"
    "|(m|mn|mins?|minut(?:es?|en|os?|i)|мин|минут[аы]?|['′’´])"
    "|(h|hrs?|hours?|std|stunden?|heures?|horas?|ч|час(?:а|ов)?)"
    "|(d(?!\\s*/?\\s*\\d)|days?|tage?|jours?|días?|день|дня|дней))"
    "(?:" END "|(?<!\\pL))(*:n)"
    "|(\\d+(?:\\.\\d+)?)(*:n)"
    "|(?:/|per|a|each|every|pro|par|por|на|за)\\s*(?:" MOVE "|m" END ")(*:m)"
    "|(?:g|game|sd|all)\\s*(?:/|in)?\\s*(?=\\d)(*:g)"
    "|(?:inc|incr|increments?|incrément|incremento|inkrement|bonus|fischer|i(?=/?\\d))" END "(*:i)"
    "|(?:d|td|delay)" END "(*:d)"
    "|bronstein(*:b)"
    "|cap(?:ped)?" END "(*:k)"
    "|(?:hour|sand)glass(*:h)"
    "|(?:[+&]|plus" END ")(*:+)"
    "|\\|(*:|)"
    "|/(?=\\s*\\d)(*:/)"
    "|(?:[\\s\\pZ,;:.…()/=\\\\]|-(?!\\d)|(?:the|time|control|for|each|game|games|is|first|next|"
    "followed|by|rest|of|with|an|a|and|then|starting|start|beginning|from|to|end|finish|all|"
    "remaining|remainder|moves?|per|player|side|added|additional|addition|extra|in|sudden|death|"
    "sd|ko|whole|entire|simple|us|throughout|standard|classical|rapid|blitz|bullet|"
    "für|den|der|partie|pour|la|para|на|партию)" END ")(*:.)"
    "|(?:\\pL+|[^-])(*:?))";

static const int64_t units_ms[] = {SECOND_MS, MINUTE_MS, HOUR_MS, DAY_MS};

static struct slice group(struct slice text, const PCRE2_SIZE *offsets, size_t number)
{
    if (offsets[2 * number] == PCRE2_UNSET)
        return (struct slice){0};
    return slice_between(text.data + offsets[2 * number], text.data + offsets[2 * number + 1]);
}

static bool read_phrase(struct slice text, pcre2_match_data *match, struct phrase *out)
{
    const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(match);
    struct slice number = group(text, offsets, 1);

    *out = (struct phrase){
        .text = group(text, offsets, 0),
        .type = (enum phrase_type)pcre2_get_mark(match)[0],
        .thousandths = 1000,
    };
    if (number.len && ascii_is_digit(*number.data)) {
        if (!time_take_number(&number, &out->thousandths))
            return false;
        if (slice_is(number, ",5"))
            out->thousandths += 500;
    }
    for (size_t i = 0; i < ARRAY_LEN(units_ms); i++) {
        struct slice unit = group(text, offsets, 2 + i);

        if (unit.len) {
            out->unit_ms = units_ms[i];
            out->short_unit = unit.len == 1 && ascii_is_letter(*unit.data);
        }
    }
    return true;
}

static size_t match_all(const pcre2_code *code, pcre2_match_data *match, struct slice text,
                        struct phrase *out)
{
    size_t count = 0;

    for (size_t at = 0; at < text.len; at = pcre2_get_ovector_pointer(match)[1]) {
        if (count == MAX_PHRASES ||
            pcre2_match(code, (PCRE2_SPTR)text.data, text.len, at, 0, match, NULL) < 0 ||
            !read_phrase(text, match, &out[count]))
            return 0;
        count += out[count].type != PHRASE_FILLER;
    }
    return count;
}

size_t phrases_read(struct slice text, struct phrase *out)
{
    int error;
    PCRE2_SIZE error_offset;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)pattern, sizeof(pattern) - 1,
                      PCRE2_UTF | PCRE2_CASELESS | PCRE2_ANCHORED, &error, &error_offset, NULL);
    pcre2_match_data *match = code ? pcre2_match_data_create_from_pattern(code, NULL) : NULL;
    size_t count = match ? match_all(code, match, text, out) : 0;

    pcre2_match_data_free(match);
    pcre2_code_free(code);
    return count;
}
