/* The result in a row of games: in one cell, or as a score for each side. */
#include "formats/sheet/table.h"
#include "lib/base/array.h"
#include "lib/base/bye.h"

MESSAGE(MSG_SHEET_SPLIT_HALF,
        "{white} – {black}: 0,5 may be a draw, or two cells; write 1/2 or 0-1");
MESSAGE(MSG_SHEET_RESULT_IS_DATE,
        "{white} – {black}: the spreadsheet has turned the result into a date or a time "
        "({text}); format the column as text and type it again");
MESSAGE(MSG_SHEET_BAD_RESULT,
        "{white} – {black}: '{text}' is no result; write 1-0, 0-1, ½-½, +/- or -/+");
MESSAGE(MSG_SHEET_MATCH_SCORE, "{white} – {black}: '{text}' is the score of a match; give each of "
                               "its games a row");
MESSAGE(MSG_SHEET_BAD_SCORES, "{white} – {black}: '{first}' and '{second}' are not the two scores "
                              "of one game, such as 1 and 0");
MESSAGE(MSG_SHEET_SCORES_DIFFER,
        "the scores '{first}' and '{second}' do not fit the result '{text}', which counts");
MESSAGE(MSG_SHEET_EXPECTED_FORFEIT, "yes or no for a forfeit that fits the result");

enum {
    /* In a spreadsheet's count of days. */
    FIRST_DATE_SERIAL = 20000, /* 1954 */
    LAST_DATE_SERIAL = 999999,
};

/* Whether a spreadsheet seems to have changed a result: "01.Feb", "1/2/2025" or "45689". */
static bool looks_like_date(struct slice text)
{
    size_t numbers = 0, digits = 0, longest = 0, letters = 0;
    int64_t serial;

    if (slice_to_int(text, FIRST_DATE_SERIAL, LAST_DATE_SERIAL, &serial))
        return true;
    for (size_t i = 0; i < text.len; i++) {
        digits = ascii_is_digit(text.data[i]) ? digits + 1 : 0;
        numbers += digits == 1;
        longest = MAX(longest, digits);
        letters += ascii_is_letter(text.data[i]) || (unsigned char)text.data[i] >= 0xd0;
    }
    return numbers > 0 && (letters >= 3 || (numbers > 1 && longest > 1 && longest != 3));
}

static void find_scoring(struct sheet_table *t, const struct sheet_row *row)
{
    struct slice kind = header_cell(&t->header, row, ROLE_KIND);
    struct slice rules = header_cell(&t->header, row, ROLE_RULES);
    struct slice key = buffer_slice(&t->games.scoring_key);

    if (key.len == kind.len + 1 + rules.len && slice_equal(slice_take(key, kind.len), kind) &&
        slice_equal(slice_drop(key, kind.len + 1), rules))
        return;
    buffer_clear(&t->games.scoring_key);
    buffer_printf(&t->games.scoring_key, "%.*s\n%.*s", SLICE_ARG(kind), SLICE_ARG(rules));

    const struct game *game = game_named(kind);
    t->scoring = scoring_for(t->target->rules, game ? game : t->target->game, rules);
}

static bool parse_cell(const struct sheet_table *t, struct slice text, struct outcome *out)
{
    /* Typed to keep a spreadsheet from making a date: '1-0 and ="1-0". */
    if (slice_starts(text, "=\"") && text.len > 2 && slice_ends(text, "\""))
        text = slice_drop(slice_take(text, text.len - 1), 2);
    slice_skip(&text, "'");
    return result_parse_typed(text, t->scoring.game->scores_two_points, out);
}

/* Whether "0,5" has come apart at its comma, into the result and a column that we do not know. */
static bool is_split_half(const struct sheet_table *t, const struct sheet_row *row)
{
    size_t column = t->header.columns[ROLE_RESULT];

    if (t->separator != ',' || !slice_is(sheet_row_get(row, column), "0") ||
        !slice_starts(sheet_row_get(row, column + 1), "5"))
        return false;
    for (enum column_role role = 0; role < ROLE_COUNT; role++) {
        if (t->header.columns[role] == column + 1)
            return false;
    }

    struct slice rest = slice_drop(sheet_row_get(row, column + 1), 1);
    return rest.len == 0 || slice_is(rest, "-0") || slice_is(rest, ":0");
}

static bool holds_date(const struct sheet_table *t, const struct sheet_row *row,
                       enum column_role role)
{
    size_t column = t->header.columns[role];

    return column < row->count && row->spans[column].is_date;
}

static bool read_scores(struct sheet_table *t, const struct sheet_row *row, struct outcome *out)
{
    struct slice white = header_cell(&t->header, row, ROLE_WHITE_SCORE);
    struct slice black = header_cell(&t->header, row, ROLE_BLACK_SCORE);
    struct buffer *both = &t->games.scratch;

    if (black.len == 0 || (slice_is(white, "-") && slice_is(black, "-")))
        return parse_cell(t, white, out);
    if (white.len == 0) {
        bool is_read = parse_cell(t, black, out);

        /* A whole result is White's wherever it stands, and a lone score is its column's. */
        if (!slice_find(black, "-") && !slice_find(black, ":"))
            out->result = result_reversed(out->result);
        return is_read;
    }
    /* Where a win is one point, these are the points of a match, or those before the round. */
    if (slice_is(white, "1") && slice_is(black, "1") && !t->scoring.game->scores_two_points)
        return false;
    buffer_clear(both);
    buffer_printf(both, "%.*s-%.*s", SLICE_ARG(white), SLICE_ARG(black));
    return parse_cell(t, buffer_slice(both), out);
}

bool game_result_read(struct sheet_table *t, const struct sheet_row *row, struct outcome *out)
{
    find_scoring(t, row);
    *out = (struct outcome){RESULT_NONE, false};
    if (!header_has(&t->header, ROLE_RESULT))
        return !holds_date(t, row, ROLE_WHITE_SCORE) && !holds_date(t, row, ROLE_BLACK_SCORE) &&
               read_scores(t, row, out);
    return !holds_date(t, row, ROLE_RESULT) && !is_split_half(t, row) &&
           parse_cell(t, header_cell(&t->header, row, ROLE_RESULT), out);
}

static struct argument player_argument(const struct reported_player *player)
{
    return player->name.len == 0 && player->number ? ARGUMENT(player->number)
                                                   : ARGUMENT(player->name);
}

void game_result_refuse(struct sheet_table *t, const struct sheet_row *row,
                        const struct game_report *game)
{
    const struct sheet_header *h = &t->header;
    struct slice text = header_cell(h, row, ROLE_RESULT);
    struct argument white = player_argument(&game->players[WHITE]);
    struct argument black = player_argument(&game->players[BLACK]);

    if (!header_has(h, ROLE_RESULT))
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line, MSG_SHEET_BAD_SCORES,
                           white, black, header_cell(h, row, ROLE_WHITE_SCORE),
                           header_cell(h, row, ROLE_BLACK_SCORE));
    else if (is_split_half(t, row))
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line, MSG_SHEET_SPLIT_HALF,
                           white, black);
    else if (result_is_match_score(text))
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line, MSG_SHEET_MATCH_SCORE,
                           white, black, text);
    else if (holds_date(t, row, ROLE_RESULT) || looks_like_date(text))
        sheet_table_report(t, SEVERITY_ERROR, FINDING_RESULT_IS_DATE, row->line,
                           MSG_SHEET_RESULT_IS_DATE, white, black, text);
    else
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line, MSG_SHEET_BAD_RESULT,
                           white, black, text);
}

static void read_forfeit(struct sheet_table *t, const struct sheet_row *row,
                         struct outcome *outcome)
{
    struct slice text = header_cell(&t->header, row, ROLE_FORFEIT);

    if (text.len == 0 || slice_is(text, "-") ||
        heading_is_one_of(text, "0|n|no|false|nein|non|нет"))
        return;
    if (outcome->result != RESULT_NONE && outcome->result != RESULT_DRAW &&
        heading_is_one_of(text, "k|f|ff|x|1|y|yes|true|ja|oui|sí|да"))
        outcome->forfeit = true;
    else
        game_cell_warn(t, row, ROLE_FORFEIT, MSG_SHEET_EXPECTED_FORFEIT);
}

static void compare_scores(struct sheet_table *t, const struct sheet_row *row, enum result result)
{
    const struct sheet_header *h = &t->header;
    struct outcome scored;

    if (!header_has(h, ROLE_RESULT) || !header_has(h, ROLE_WHITE_SCORE) ||
        (read_scores(t, row, &scored) && (scored.result == result || scored.result == RESULT_NONE)))
        return;
    sheet_table_report(t, SEVERITY_WARNING, FINDING_CONFLICTING_RESULT, row->line,
                       MSG_SHEET_SCORES_DIFFER, header_cell(h, row, ROLE_WHITE_SCORE),
                       header_cell(h, row, ROLE_BLACK_SCORE), header_cell(h, row, ROLE_RESULT));
}

void game_result_complete(struct sheet_table *t, const struct sheet_row *row,
                          struct game_report *game)
{
    struct outcome *outcome = &game->outcome;

    read_forfeit(t, row, outcome);
    if (!t->games.layout.is_swiss_manager)
        return;

    /* Its bye is written 0:0, 1:0 or 1:1, and is worth what the event says. */
    bool is_bye = bye_word_of(game->players[BLACK].name) == BYE_WORD_STAND_IN;
    if (!is_bye)
        compare_scores(t, row, outcome->result);
    if ((outcome->result == RESULT_BOTH_LOSE && !outcome->forfeit) ||
        (is_bye && slice_is(header_cell(&t->header, row, ROLE_RESULT), "1:1")))
        outcome->result = RESULT_NONE;
}
