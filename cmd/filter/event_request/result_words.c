#include "cmd/filter/event_request/result_words.h"

#include "lib/base/array.h"
#include "lib/event/reported/match_result.h"

bool result_words_round(struct slice text, int min, struct event_change *change)
{
    int64_t round;

    if (!slice_to_int(text, min, INT16_MAX, &round))
        return false;
    change->names_round = true;
    change->round = (int)round;
    return true;
}

bool result_words_board(struct slice text, struct event_change *change)
{
    struct slice round, match;
    int64_t board, number = 0;

    if (slice_find(text, ".") &&
        !(slice_split(&text, '.', &round) && result_words_round(round, 1, change)))
        return false;
    if (slice_find(text, "/") &&
        !(slice_split(&text, '/', &match) && slice_to_int(match, 1, INT16_MAX, &number)))
        return false;
    if (!slice_to_int(text, 1, INT16_MAX, &board))
        return false;
    change->match = (int)number;
    change->board = (int)board;
    return true;
}

bool result_words_section_board(struct slice text, struct slice *section,
                                struct event_change *change)
{
    size_t start = text.len;

    while (start > 0 && text.data[start - 1] != ':')
        start--;
    *section = slice_take(text, start ? start - 1 : 0);
    return result_words_board(slice_trim(slice_drop(text, start)), change);
}

bool result_words_result(struct slice text, struct event_change *change)
{
    struct result_list list;
    int half_points[COLOUR_COUNT];

    if (slice_is_caseless(slice_trim(text), "adjourned") || slice_is_caseless(text, "adj"))
        change->kind = CHANGE_ADJOURN;
    else if (result_list_parse(text, &list) || result_parse_match_score(text, half_points))
        change->match_result = text;
    else
        return result_parse(text, &change->outcome) || result_parse_unrated(text, &change->outcome);
    return true;
}

static const struct own_word {
    const char *text;
    struct outcome says;
} own_words[] = {
    {"won", {RESULT_WHITE_WINS}},
    {"win", {RESULT_WHITE_WINS}},
    {"wins", {RESULT_WHITE_WINS}},
    {"lost", {RESULT_BLACK_WINS}},
    {"lose", {RESULT_BLACK_WINS}},
    {"loses", {RESULT_BLACK_WINS}},
    {"loss", {RESULT_BLACK_WINS}},
    {"drew", {RESULT_DRAW}},
    {"draw", {RESULT_DRAW}},
    {"draws", {RESULT_DRAW}},
    {"drawn", {RESULT_DRAW}},
    {"forfeited", {RESULT_BLACK_WINS, .forfeit = true}},
    {"forfeits", {RESULT_BLACK_WINS, .forfeit = true}},
    {"defaulted", {RESULT_BLACK_WINS, .forfeit = true}},
    {"double", {RESULT_BOTH_LOSE}},
    {"by", {RESULT_NONE}},
    {"forfeit", {.forfeit = true}},
    {"default", {.forfeit = true}},
    {"ff", {.forfeit = true}},
    {"unrated", {.unrated = true}},
};

static bool add_own_word(struct slice word, struct outcome *outcome)
{
    for (size_t i = 0; i < ARRAY_LEN(own_words); i++) {
        struct outcome says = own_words[i].says;

        if (!slice_is_caseless(word, own_words[i].text) || (says.result && outcome->result))
            continue;
        outcome->result = says.result ? says.result : outcome->result;
        outcome->forfeit |= says.forfeit;
        outcome->unrated |= says.unrated;
        return true;
    }
    return false;
}

static bool parts_words(char c)
{
    return c == '-' || c == '_' || ascii_is_space(c);
}

bool result_words_own_result(struct slice text, struct outcome *out)
{
    struct outcome outcome = {RESULT_NONE};

    if (slice_is(text, "+") || slice_is(text, "-")) {
        *out = (struct outcome){result_win_for(slice_is(text, "+") ? WHITE : BLACK), true};
        return true;
    }
    for (; text.len; slice_run(&text, parts_words, true))
        if (!add_own_word(slice_run(&text, parts_words, false), &outcome))
            return false;
    if (outcome.forfeit ? outcome.unrated || outcome.result == RESULT_DRAW
                        : outcome.result == RESULT_BOTH_LOSE)
        return false;
    *out = outcome;
    return outcome.result != RESULT_NONE;
}
