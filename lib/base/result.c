#include "lib/base/result.h"

#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    MAX_SPELLING = 24,
    MAX_MATCH_POINTS = 999,
};

/* Spellings as plain_spelling() leaves them: no spaces, lower case, '-' between and 'h' for ½. */
static const struct {
    const char *text;
    struct outcome outcome;
} spellings[] = {
    {"1-0", {RESULT_WHITE_WINS, false}},
    {"0-1", {RESULT_BLACK_WINS, false}},
    {"h-h", {RESULT_DRAW, false}},
    {"*", {RESULT_NONE, false}},
    {"2-0", {RESULT_WHITE_WINS, false}},
    {"0-2", {RESULT_BLACK_WINS, false}},
    {"1-1", {RESULT_DRAW, false}},
    {"", {RESULT_NONE, false}},
    {"?", {RESULT_NONE, false}},
    {"-", {RESULT_NONE, false}},
    {"h", {RESULT_DRAW, false}},
    {"=", {RESULT_DRAW, false}},
    {"=-=", {RESULT_DRAW, false}},
    {"draw", {RESULT_DRAW, false}},
    {"0-0", {RESULT_BOTH_LOSE, false}},
    {"h-0", {RESULT_HALF_ZERO, false}},
    {"0-h", {RESULT_ZERO_HALF, false}},
    {"+--", {RESULT_WHITE_WINS, true}},
    {"--+", {RESULT_BLACK_WINS, true}},
    {"+-", {RESULT_WHITE_WINS, true}},
    {"-+", {RESULT_BLACK_WINS, true}},
    {"---", {RESULT_BOTH_LOSE, true}},
    {"1f-0f", {RESULT_WHITE_WINS, true}},
    {"0f-1f", {RESULT_BLACK_WINS, true}},
    {"0f-0f", {RESULT_BOTH_LOSE, true}},
    /* The draws with an advantage of PDN's "Plus draw" format. */
    {"1+-1-", {RESULT_DRAW, false}},
    {"1--1+", {RESULT_DRAW, false}},
};

/* What people type besides those. A lone score is White's. */
static const struct {
    const char *text;
    struct outcome outcome;
} typed_spellings[] = {
    {"1", {RESULT_WHITE_WINS, false}},       {"1.0", {RESULT_WHITE_WINS, false}},
    {"1,0", {RESULT_WHITE_WINS, false}},     {"0", {RESULT_BLACK_WINS, false}},
    {"0.0", {RESULT_BLACK_WINS, false}},     {"0,0", {RESULT_BLACK_WINS, false}},
    {"0.50", {RESULT_DRAW, false}},          {"0,50", {RESULT_DRAW, false}},
    {"+", {RESULT_WHITE_WINS, true}},        {"remis", {RESULT_DRAW, false}},
    {"ничья", {RESULT_DRAW, false}},         {"Ничья", {RESULT_DRAW, false}},
    {"nulle", {RESULT_DRAW, false}},         {"nul", {RESULT_DRAW, false}},
    {"tablas", {RESULT_DRAW, false}},        {"unentschieden", {RESULT_DRAW, false}},
    {"bye", {RESULT_NONE, false}},           {"empate", {RESULT_DRAW, false}},
    {"1.0-0.0", {RESULT_WHITE_WINS, false}}, {"0.0-1.0", {RESULT_BLACK_WINS, false}},
    {"adj", {RESULT_NONE, false}},           {"adjourned", {RESULT_NONE, false}},
    {"x-x", {RESULT_DRAW, false}},           {"x - x", {RESULT_DRAW, false}},
    {"patta", {RESULT_DRAW, false}},         {"remise", {RESULT_DRAW, false}},
};

/* Forfeits as French and American programs print them, in plain spellings. */
static const struct {
    const char *text;
    enum result result;
} typed_forfeits[] = {
    {"1-f", RESULT_WHITE_WINS},   {"f-1", RESULT_BLACK_WINS}, {"f-f", RESULT_BOTH_LOSE},
    {"x-f", RESULT_WHITE_WINS},   {"f-x", RESULT_BLACK_WINS}, {"1x-0f", RESULT_WHITE_WINS},
    {"0f-1x", RESULT_BLACK_WINS},
};

/* After a digit, the 0 of 0.5 belongs to a number such as 10.5. */
static bool skip_half(struct slice *text, bool follows_digit)
{
    if (slice_skip(text, "1/2") || slice_skip(text, "½") || slice_skip(text, ".5"))
        return true;
    return follows_digit ? slice_skip(text, ",5")
                         : slice_skip(text, "0.5") || slice_skip(text, "0,5");
}

/* False if `text` is too long to be a result. */
static bool plain_spelling(struct slice text, char out[MAX_SPELLING], size_t *len)
{
    for (*len = 0; text.len;) {
        if (*len == MAX_SPELLING)
            return false;
        if (skip_half(&text, *len && ascii_is_digit(out[*len - 1]))) {
            out[(*len)++] = 'h';
            continue;
        }

        uint32_t c = text_next(&text);
        if (text_is_dash(c) || c == ':' || c == '/')
            out[(*len)++] = '-';
        else if (c == 'h' || c == 'H' || (c > 0x7f && !text_is_space(c)))
            return false;
        else if (!text_is_space(c))
            out[(*len)++] = ascii_lower((char)c);
    }
    return true;
}

static bool look_up(struct slice plain, struct outcome *out)
{
    for (size_t i = 0; i < ARRAY_LEN(spellings); i++) {
        if ((plain.len == 0 || plain.data[0] == spellings[i].text[0]) &&
            slice_is(plain, spellings[i].text)) {
            *out = spellings[i].outcome;
            return true;
        }
    }
    return false;
}

static bool look_up_marked_forfeit(struct slice plain, struct outcome *out)
{
    /* K stands for the German "kampflos" and "Kontumaz". */
    static const char *const marks[] = {"ff",        "f",   "(f)",      "(ff)",      "forfeit",
                                        "(forfeit)", "def", "(def)",    "default",   "(default)",
                                        "forfait",   "k",   "kampflos", "(kampflos)"};

    if (!slice_find(plain, "f") && !slice_ends(plain, "k"))
        return false;
    for (size_t i = 0; i < ARRAY_LEN(marks); i++) {
        struct outcome bare;

        if (slice_ends(plain, marks[i]) &&
            look_up(slice_take(plain, plain.len - strlen(marks[i])), &bare) &&
            bare.result != RESULT_NONE && bare.result != RESULT_DRAW) {
            *out = (struct outcome){bare.result, true};
            return true;
        }
    }
    return false;
}

bool result_parse(struct slice text, struct outcome *out)
{
    char plain[MAX_SPELLING];
    size_t len;

    *out = (struct outcome){RESULT_NONE, false};
    for (enum result usual = RESULT_WHITE_WINS; usual <= RESULT_DRAW; usual++) {
        if (slice_is(text, result_name(usual))) {
            out->result = usual;
            return true;
        }
    }
    return plain_spelling(text, plain, &len) &&
           (look_up((struct slice){plain, len}, out) ||
            look_up_marked_forfeit((struct slice){plain, len}, out));
}

static bool parse_typed_forfeit(struct slice text, struct outcome *out)
{
    char letters[MAX_SPELLING];
    struct slice plain = {letters, 0};

    if (!plain_spelling(text, letters, &plain.len))
        return false;
    for (size_t i = 0; i < ARRAY_LEN(typed_forfeits); i++) {
        if (slice_is(plain, typed_forfeits[i].text)) {
            *out = (struct outcome){typed_forfeits[i].result, true};
            return true;
        }
    }
    return false;
}

bool result_parse_typed(struct slice text, bool scores_two_points, struct outcome *out)
{
    if (result_parse(text, out) || parse_typed_forfeit(text, out))
        return true;
    if (scores_two_points && slice_starts(text, "1"))
        return false;
    for (size_t i = 0; i < ARRAY_LEN(typed_spellings); i++) {
        if (slice_is_caseless(text, typed_spellings[i].text)) {
            *out = typed_spellings[i].outcome;
            return true;
        }
    }
    return false;
}

bool result_parse_unrated(struct slice text, struct outcome *out)
{
    static const char *const marks[] = {"unrated", "(unrated)", "u", "(u)"};
    static const char *const letters[] = {
        [RESULT_WHITE_WINS] = "w-l", [RESULT_BLACK_WINS] = "l-w", [RESULT_DRAW] = "d-d"};
    char spelling[MAX_SPELLING];
    struct slice plain = {spelling, 0};
    struct outcome bare = {RESULT_NONE};

    if (!plain_spelling(text, spelling, &plain.len))
        return false;
    for (enum result result = RESULT_WHITE_WINS; result <= RESULT_DRAW; result++)
        if (slice_is(plain, letters[result]))
            bare.result = result;
    for (size_t i = 0; i < ARRAY_LEN(marks); i++)
        if (slice_ends(plain, marks[i]))
            look_up(slice_take(plain, plain.len - strlen(marks[i])), &bare);
    if (bare.result == RESULT_NONE || bare.forfeit)
        return false;
    *out = (struct outcome){bare.result, .unrated = true};
    return true;
}

bool result_is_doubled(struct slice text)
{
    return slice_is(text, "2-0") || slice_is(text, "0-2") || slice_is(text, "1-1");
}

bool result_is_weighted_draw(struct slice text)
{
    struct outcome outcome;

    return result_parse(text, &outcome) && outcome.result == RESULT_DRAW && slice_find(text, "+");
}

/* Removes a score such as "3", "2h" or "h" from a plain spelling. In half points; -1 for none. */
static int take_half_points(struct slice *plain)
{
    struct slice digits = slice_run(plain, ascii_is_digit, true);
    bool has_half = slice_skip(plain, "h");
    int64_t whole = 0;

    if (digits.len ? !slice_to_int(digits, 0, MAX_MATCH_POINTS, &whole) : !has_half)
        return -1;
    return 2 * (int)whole + has_half;
}

bool result_parse_scores(struct slice text, int half_points[COLOUR_COUNT])
{
    char letters[MAX_SPELLING];
    struct slice plain = {letters, 0};

    if (!plain_spelling(text, letters, &plain.len))
        return false;
    half_points[WHITE] = take_half_points(&plain);
    half_points[BLACK] = slice_skip(&plain, "-") ? take_half_points(&plain) : -1;
    return plain.len == 0 && half_points[WHITE] >= 0 && half_points[BLACK] >= 0;
}

int result_total_points(struct slice text)
{
    int half_points[COLOUR_COUNT];

    return result_parse_scores(text, half_points) ? (half_points[WHITE] + half_points[BLACK]) / 2
                                                  : 0;
}

bool result_parse_match_score(struct slice text, int half_points[COLOUR_COUNT])
{
    struct outcome outcome;

    if (result_parse(text, &outcome) || !result_parse_scores(text, half_points))
        return false;

    int total = half_points[WHITE] + half_points[BLACK];
    return total > 2 && total % 2 == 0;
}

bool result_is_match_score(struct slice text)
{
    int half_points[COLOUR_COUNT];

    return result_parse_match_score(text, half_points) && half_points[WHITE] % 2;
}

size_t result_suffix_length(struct slice text)
{
    static const char *const results[] = {"1-0", "0-1", "1/2-1/2", "½-½"};

    /* Every word of a record is asked, and few have a hyphen. */
    if (text.len == 0 || !memchr(text.data, '-', text.len))
        return 0;
    for (size_t i = 0; i < ARRAY_LEN(results); i++) {
        if (slice_ends(text, results[i]))
            return strlen(results[i]);
    }
    return 0;
}

const char *result_name(enum result result)
{
    static const char *const names[] = {"*", "1-0", "0-1", "1/2-1/2", "0-0", "1/2-0", "0-1/2"};

    return names[result];
}

const char *result_name_doubled(enum result result)
{
    switch (result) {
    case RESULT_WHITE_WINS:
        return "2-0";
    case RESULT_BLACK_WINS:
        return "0-2";
    case RESULT_DRAW:
        return "1-1";
    default:
        return result_name(result);
    }
}

const char *result_name_forfeited(enum result result)
{
    switch (result) {
    case RESULT_WHITE_WINS:
        return "+/-";
    case RESULT_BLACK_WINS:
        return "-/+";
    case RESULT_BOTH_LOSE:
        return "-/-";
    case RESULT_HALF_ZERO:
        return "1/2-0 ff";
    case RESULT_ZERO_HALF:
        return "0-1/2 ff";
    default:
        return result_name(result);
    }
}

enum result result_reversed(enum result result)
{
    switch (result) {
    case RESULT_WHITE_WINS:
        return RESULT_BLACK_WINS;
    case RESULT_BLACK_WINS:
        return RESULT_WHITE_WINS;
    case RESULT_HALF_ZERO:
        return RESULT_ZERO_HALF;
    case RESULT_ZERO_HALF:
        return RESULT_HALF_ZERO;
    default:
        return result;
    }
}
