#include "formats/sheet/bye_request.h"

#include "formats/sheet/header.h"
#include "formats/sheet/list_cells.h"
#include "lib/base/array.h"
#include "lib/event/round.h"

enum token_kind {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_WORD,
    TOKEN_RANGE, /* a dash before a digit */
    TOKEN_HALF,  /* ½, 1/2 or 0.5 */
};

static bool is_word_byte(char c)
{
    return ascii_is_letter(c) || (unsigned char)c >= 0x80;
}

static enum token_kind next_token(struct slice *rest, struct slice *token)
{
    for (; rest->len; *rest = slice_drop(*rest, 1)) {
        if (slice_skip(rest, "½") || slice_skip(rest, "0.5") || slice_skip(rest, "0,5") ||
            slice_skip(rest, "1/2 p") || slice_skip(rest, "1/2-p")) {
            slice_run(rest, ascii_is_letter, true);
            return TOKEN_HALF;
        }
        if (slice_skip(rest, "–") || slice_skip(rest, "-")) {
            *rest = slice_trim(*rest);
            if (rest->len && ascii_is_digit(rest->data[0]))
                return TOKEN_RANGE;
        }
        if ((*token = slice_run(rest, ascii_is_digit, true)).len) {
            if (slice_is(*rest, ".0"))
                rest->len = 0;
            return TOKEN_NUMBER;
        }
        if ((*token = slice_run(rest, is_word_byte, true)).len)
            return TOKEN_WORD;
    }
    return TOKEN_END;
}

static bool is_bye_word(struct slice word)
{
    return heading_is_one_of(word, "bye|byes|hpb|пропуск|пропуски|spielfrei|aussetzen|descanso");
}

bool bye_request_is_heading(struct slice heading)
{
    bool has_word = false;
    struct slice token;

    /* This one bars a player from byes. */
    if (heading_is_one_of(heading, "half byes"))
        return false;
    for (enum token_kind kind; (kind = next_token(&heading, &token)) != TOKEN_END;)
        has_word |= kind == TOKEN_WORD && is_bye_word(token);
    return has_word;
}

static bool add_round(struct bye_request *request, int round)
{
    for (size_t i = 0; i < request->count; i++)
        if (request->rounds[i] == round)
            return true;
    if (request->count == BYE_REQUEST_MAX_ROUNDS)
        return false;
    request->kinds[request->count] = request->kind;
    request->rounds[request->count++] = round;
    return true;
}

static bool add_number(struct bye_request *request, struct slice text, bool ends_range)
{
    int64_t last;

    if (!slice_to_int(text, 1, EVENT_MAX_ROUNDS, &last) || (ends_range && !request->count))
        return false;

    int first = ends_range ? request->rounds[request->count - 1] : (int)last;
    for (int round = first; round <= last; round++)
        if (!add_round(request, round))
            return false;
    return first <= last;
}

/* ENTRY_BLANK for a word that names no kind of bye. */
static enum entry_kind kind_of_word(struct slice word)
{
    if (heading_is_one_of(word, "zero|z"))
        return ENTRY_ZERO_BYE;
    if (heading_is_one_of(word, "half|h"))
        return ENTRY_HALF_BYE;
    return heading_is_one_of(word, "full") ? ENTRY_FULL_BYE : ENTRY_BLANK;
}

static bool is_filling_word(struct slice word)
{
    return is_bye_word(word) ||
           heading_is_one_of(word,
                             "r|rd|rds|rnd|round|rounds|runde|ronde|ronda|тур|туры|and|und|et|"
                             "y|и|in|for|point|pt|please|only|st|nd|th");
}

/*
 * False if the text has anything that is not understood; it reads on all the same. A kind is for
 * the rounds before it, as in "2 half, 3 zero", unless the first kind stands before any round.
 */
static bool read_rounds(struct slice text, struct bye_request *out)
{
    bool is_clear = true, ends_range = false, kinds_come_first = false;
    size_t without_kind = 0;
    struct slice token;

    for (enum token_kind kind; (kind = next_token(&text, &token)) != TOKEN_END;) {
        enum entry_kind bye = kind == TOKEN_WORD   ? kind_of_word(token)
                              : kind == TOKEN_HALF ? ENTRY_HALF_BYE
                                                   : ENTRY_BLANK;

        kinds_come_first |= bye && out->count == 0;
        if (bye && kinds_come_first)
            out->kind = bye;
        for (; bye && !kinds_come_first && without_kind < out->count; without_kind++)
            out->kinds[without_kind] = bye;
        if (kind == TOKEN_NUMBER)
            is_clear &= add_number(out, token, ends_range);
        else if (kind == TOKEN_WORD && !bye)
            is_clear &= is_filling_word(token);
        ends_range = kind == TOKEN_RANGE;
    }
    return is_clear;
}

/* "1/2" may be two rounds or half a point, and a question mark is no request. */
static bool read_clear_rounds(struct slice text, struct bye_request *out)
{
    return !slice_find(text, "?") && !slice_find(text, "1/2") && read_rounds(text, out);
}

bool bye_request_parse_words(struct slice text, struct bye_request *out)
{
    *out = (struct bye_request){.kind = ENTRY_HALF_BYE};
    return read_clear_rounds(text, out);
}

bool bye_request_parse(struct slice heading, struct slice cell, struct bye_request *out)
{
    *out = (struct bye_request){.kind = ENTRY_HALF_BYE};
    if (cell_says_none(cell) || heading_is_one_of(cell, "0|n|no|false|no bye|no byes|nein|non|нет"))
        return true;
    read_rounds(heading, out);

    bool has_one_round = out->count == 1;
    if (has_one_round && (slice_is(cell, "✓") || slice_is(cell, "½") ||
                          heading_is_one_of(cell, "1|x|y|yes|true|bye|h|ja|oui|да")))
        return true;

    int headed = has_one_round ? out->rounds[0] : 0;
    out->kind = out->count ? out->kinds[0] : out->kind;
    out->count = 0;
    if (!read_clear_rounds(cell, out))
        return false;
    return headed ? out->count == 1 && out->rounds[0] == headed : out->count > 0;
}
