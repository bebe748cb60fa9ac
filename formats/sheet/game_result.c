/* The result in a row of games: in one cell, or as a score for each side. */
#include "formats/sheet/list_cells.h"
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
MESSAGE(
    MSG_SHEET_BAD_MATCH_RESULT,
    "{white} – {black}: '{text}' is no result; write that of a game, such as 1-0 or +/-, those of "
    "all games, such as '1-0, ½-½', or both scores of the match");
MESSAGE(MSG_SHEET_MATCH_SCORE, "{white} – {black}: '{text}' is the score of a match; give each of "
                               "its games a row, or head the teams Home and Away and say --teams");
MESSAGE(MSG_SHEET_BAD_SCORES, "{white} – {black}: '{first}' and '{second}' are not the two scores "
                              "of one game, such as 1 and 0");
MESSAGE(MSG_SHEET_SCORES_DIFFER,
        "the scores '{first}' and '{second}' do not fit the result '{text}', which counts");
MESSAGE(MSG_SHEET_MIXED_SCALES,
        "this result gives two points and is read as one game, but line {line} counts one point a "
        "game; if it is the score of a match, give each of its games a row");
MESSAGE(MSG_SHEET_TWO_POINT_SCALE,
        "2-0 and 1-1 are read as a win and a draw in one game; if they are the scores of matches, "
        "give each game a row, or head the column 'match score'");
MESSAGE(
    MSG_SHEET_GAME_AMONG_SCORES,
    "2-0 and 1-1 are read as one game, though line {line} has the score of a match; if they are "
    "scores too, head the column 'match score'");
MESSAGE(MSG_SHEET_EXPECTED_FORFEIT, "yes or no for a forfeit that fits the result");

enum {
    /* In a spreadsheet's count of days. */
    FIRST_DATE_SERIAL = 20000, /* 1954 */
    LAST_DATE_SERIAL = 999999,

    MAX_SCORE = 2000, /* in hundredths; a larger number is more likely a rating */
};

bool game_result_looks_like_date(struct slice text)
{
    size_t numbers = 0, digits = 0, longest = 0, letters = 0;
    struct slice rest = text, word;
    int64_t serial;

    if (slice_to_int(text, FIRST_DATE_SERIAL, LAST_DATE_SERIAL, &serial))
        return true;
    if (slice_word(&rest, &word) && rest.len && result_suffix_length(word) == word.len)
        return false;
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

static bool holds_date(const struct sheet_row *row, size_t column)
{
    return column < row->count && row->spans[column].is_date;
}

/* One side's part of a result. A number that no game gives is one too, so that it is refused. */
static bool is_score(struct slice text)
{
    int points;

    return slice_is(text, "+") || slice_is(text, "-") || slice_is(text, "=") ||
           slice_is(text, "1/2") ||
           (text.len && !cell_says_none(text) && cell_to_points(text, &points) &&
            points <= MAX_SCORE);
}

static bool is_between_scores(struct slice text)
{
    return slice_is(text, "-") || slice_is(text, ":") || slice_is(text, "–");
}

/* How many of the unheaded cells after the result are its rest. The last is Black's score. */
static size_t count_spilled(const struct sheet_table *t, const struct sheet_row *row)
{
    size_t column = t->header.columns[ROLE_RESULT], room = t->games.layout.result_spill;

    if (room == 0 || sheet_row_get(row, column + 1).len == 0)
        return 0;

    struct slice first = sheet_row_get(row, column), next = sheet_row_get(row, column + 1);
    if (first.len && !is_score(first))
        return 0;
    if (room > 1 && is_between_scores(next) &&
        (sheet_row_get(row, column + 2).len || !slice_is(first, "+")))
        return 2;
    return (first.len && is_score(next)) || is_between_scores(next);
}

/* The two cells that hold a score each. False if the result is in one. */
static bool find_scores(const struct sheet_table *t, const struct sheet_row *row,
                        size_t columns[COLOUR_COUNT])
{
    const struct sheet_header *h = &t->header;
    bool is_headed = !header_has(h, ROLE_RESULT);

    columns[WHITE] = h->columns[is_headed ? ROLE_WHITE_SCORE : ROLE_RESULT];
    columns[BLACK] =
        is_headed ? h->columns[ROLE_BLACK_SCORE] : columns[WHITE] + count_spilled(t, row);
    return columns[WHITE] != columns[BLACK];
}

struct slice game_result_text(struct sheet_table *t, const struct sheet_row *row)
{
    size_t columns[COLOUR_COUNT];
    bool has_scores = find_scores(t, row, columns);
    struct slice first = sheet_row_get(row, columns[WHITE]),
                 second = sheet_row_get(row, columns[BLACK]);

    if (!has_scores || second.len == 0 || (slice_is(first, "-") && slice_is(second, "-")))
        return first;
    buffer_clear(&t->games.scratch);
    buffer_printf(&t->games.scratch, "%.*s-%.*s", SLICE_ARG(first), SLICE_ARG(second));
    return buffer_slice(&t->games.scratch);
}

bool game_result_is_date(const struct sheet_table *t, const struct sheet_row *row)
{
    return holds_date(row, t->header.columns[ROLE_RESULT]);
}

static bool read_scores(struct sheet_table *t, struct slice white, struct slice black,
                        struct outcome *out)
{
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

static bool read_result(struct sheet_table *t, const struct sheet_row *row, struct outcome *out)
{
    size_t columns[COLOUR_COUNT];
    bool has_scores = find_scores(t, row, columns);

    if (holds_date(row, columns[WHITE]) || holds_date(row, columns[BLACK]) || is_split_half(t, row))
        return false;
    if (!has_scores)
        return parse_cell(t, sheet_row_get(row, columns[WHITE]), out);
    return read_scores(t, sheet_row_get(row, columns[WHITE]), sheet_row_get(row, columns[BLACK]),
                       out);
}

bool game_result_read(struct sheet_table *t, const struct sheet_row *row, struct outcome *out)
{
    find_scoring(t, row);
    *out = (struct outcome){RESULT_NONE, false};
    return read_result(t, row, out);
}

bool game_result_read_cell(const struct sheet_table *t, const struct sheet_row *row, size_t column,
                           struct outcome *out)
{
    return !holds_date(row, column) && parse_cell(t, sheet_row_get(row, column), out);
}

bool game_result_is_lone_score(const struct sheet_table *t, const struct sheet_row *row)
{
    size_t columns[COLOUR_COUNT];

    return !find_scores(t, row, columns) && is_score(sheet_row_get(row, columns[WHITE]));
}

struct argument game_player_argument(const struct reported_player *player)
{
    return player->name.len == 0 && player->number ? ARGUMENT(player->number)
                                                   : ARGUMENT(player->name);
}

void game_result_refuse(struct sheet_table *t, const struct sheet_row *row,
                        const struct game_report *game)
{
    const struct sheet_header *h = &t->header;
    struct slice text = header_cell(h, row, ROLE_RESULT);
    struct argument white = game_player_argument(&game->players[WHITE]);
    struct argument black = game_player_argument(&game->players[BLACK]);
    size_t columns[COLOUR_COUNT];
    int half_points[COLOUR_COUNT];

    if (is_split_half(t, row))
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line, MSG_SHEET_SPLIT_HALF,
                           white, black);
    else if (find_scores(t, row, columns))
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line, MSG_SHEET_BAD_SCORES,
                           white, black, sheet_row_get(row, columns[WHITE]),
                           sheet_row_get(row, columns[BLACK]));
    else if (result_is_match_score(text) ||
             (result_parse_match_score(text, half_points) && !game_result_looks_like_date(text)))
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line, MSG_SHEET_MATCH_SCORE,
                           white, black, text);
    else if (holds_date(row, columns[WHITE]) || game_result_looks_like_date(text))
        sheet_table_report(t, SEVERITY_ERROR, FINDING_RESULT_IS_DATE, row->line,
                           MSG_SHEET_RESULT_IS_DATE, white, black, text);
    else
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line,
                           t->target->match_games > 1 ? MSG_SHEET_BAD_MATCH_RESULT
                                                      : MSG_SHEET_BAD_RESULT,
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
    struct slice white = header_cell(h, row, ROLE_WHITE_SCORE);
    struct slice black = header_cell(h, row, ROLE_BLACK_SCORE);
    struct outcome scored;

    if (!header_has(h, ROLE_RESULT) || !header_has(h, ROLE_WHITE_SCORE) ||
        (read_scores(t, white, black, &scored) &&
         (scored.result == result || scored.result == RESULT_NONE)))
        return;
    sheet_table_report(t, SEVERITY_WARNING, FINDING_CONFLICTING_RESULT, row->line,
                       MSG_SHEET_SCORES_DIFFER, white, black, header_cell(h, row, ROLE_RESULT));
}

/* A column after the result is named as unread once it holds anything else. */
static void account_for_spill(struct sheet_table *t, const struct sheet_row *row)
{
    const struct game_layout *layout = &t->games.layout;

    for (size_t i = count_spilled(t, row); i < layout->result_spill; i++) {
        size_t column = t->header.columns[ROLE_RESULT] + 1 + i;

        if (sheet_row_get(row, column).len && column != layout->title_columns[WHITE] &&
            column != layout->title_columns[BLACK])
            t->header.of[column].is_accounted = false;
    }
}

/* Among results such as 1-0, a 2-0 or a 1-1 may be the score of a match of two games. */
static void compare_scales(struct sheet_table *t, const struct sheet_row *row)
{
    struct game_table *g = &t->games;
    struct slice text = header_cell(&t->header, row, ROLE_RESULT);

    if (t->scoring.game->family == FAMILY_DRAUGHTS && t->target->match_games > 1) {
        /* That is the usual way there, so only the score of a match beside it is worth a word. */
        g->has_noted_scale = true;
        if (!g->two_point_line && result_total_points(text) == 2)
            g->two_point_line = row->line;
        return;
    }
    if (t->scoring.game->scores_two_points || g->layout.is_swiss_manager ||
        header_is_ours(&t->header) || (g->one_point_line && g->two_point_line))
        return;

    int points = result_total_points(text);
    if (points == 1 && !g->one_point_line)
        g->one_point_line = row->line;
    if (points == 2 && !g->two_point_line)
        g->two_point_line = row->line;
    if (g->one_point_line && g->two_point_line)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_RESULT, g->two_point_line,
                           MSG_SHEET_MIXED_SCALES, g->one_point_line);
}

void game_result_sum_up(struct sheet_table *t)
{
    struct game_table *g = &t->games;

    if (g->lone_score_line && g->two_point_line) {
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_RESULT, g->two_point_line,
                           MSG_SHEET_GAME_AMONG_SCORES, g->lone_score_line);
        g->lone_score_line = 0;
        g->has_noted_scale = true;
        return;
    }
    if (!g->two_point_line || g->one_point_line || g->has_noted_scale)
        return;
    sheet_table_report(t, SEVERITY_NOTE, FINDING_EVENT_NOTE, g->two_point_line,
                       MSG_SHEET_TWO_POINT_SCALE);
    g->has_noted_scale = true;
}

void game_result_complete(struct sheet_table *t, const struct sheet_row *row,
                          struct game_report *game)
{
    struct outcome *outcome = &game->outcome;

    account_for_spill(t, row);
    if (!game_is_bye(game))
        compare_scales(t, row);
    else if (t->scoring.game->family == FAMILY_CHESS)
        game->has_two_point_bye =
            result_total_points(header_cell(&t->header, row, ROLE_RESULT)) == 2;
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
