/* A row of games whose result is that of a match of two players: each game's, or the score. */
#include "formats/sheet/table.h"
#include "lib/base/array.h"
#include "lib/base/points.h"
#include "lib/base/random.h"

MESSAGE(MSG_SHEET_MATCH_IN_SINGLE_GAMES,
        "{white} – {black}: '{text}' is the result of several games, and the event plays one in a "
        "round");
MESSAGE(MSG_SHEET_SCORE_OF_OTHER_LENGTH,
        "{white} – {black}: a match of {games} games cannot give '{text}'");
MESSAGE(MSG_SHEET_UNCLEAR_MATCH_SCORE,
        "{white} – {black}: '{text}' does not say what the games gave, at two points each; write "
        "their sum, such as 3-1, or each result, such as '2-0, 1-1'");
MESSAGE(MSG_SHEET_OTHER_TOTAL, "{white} – {black}: the games of the row do not add up to '{text}'");
MESSAGE(MSG_SHEET_BAD_GAME_OF_MATCH, "{white} – {black}: '{text}' is no clear result of a game; "
                                     "write both scores, as in 1-0 or 1-1");
MESSAGE(MSG_SHEET_NO_SUCH_BYE,
        "{white} – {black}: no bye gives that score; a bye wins every game, or one with the others "
        "drawn, or draws them all, or gives nothing");
MESSAGE(MSG_SHEET_SCORE_READ,
        "'{text}' is read as the score of a match of {games} games; a score does not tell which "
        "games were won, nor whether they were drawn, so those count only for points");

static bool is_headed_as_match(const struct sheet_table *t)
{
    return t->target->match_games != 1 && t->games.layout.has_match_scores;
}

/* No game ends 2-0 or 1-1 in chess, unless a win is known to give more than one point. */
static bool is_score_of_two_games(struct sheet_table *t, const struct sheet_row *row)
{
    return t->target->match_games == 2 && t->target->win_points <= EVENT_POINT &&
           t->scoring.game->family == FAMILY_CHESS && !t->games.layout.is_swiss_manager &&
           !header_cell(&t->header, row, ROLE_MATCH_GAME).len &&
           result_total_points(game_result_text(t, row)) == 2;
}

static size_t game_column(const struct sheet_table *t, size_t index)
{
    const size_t *columns = t->header.columns;

    return index ? columns[ROLE_SECOND_GAME] + index - 1 : columns[ROLE_FIRST_GAME];
}

/* What a win gives where a game's cell has one player's points; 0 if nothing tells. */
static event_points win_in_row(const struct sheet_table *t, const struct sheet_row *row)
{
    const event_points two = (event_points)2 * EVENT_POINT;
    event_points points = 0;

    for (size_t i = 0; i < t->games.layout.game_columns; i++)
        if (points_parse(sheet_row_get(row, game_column(t, i)), &points) &&
            (points == two || points == EVENT_POINT / 2))
            return points == two ? two : EVENT_POINT;
    if (t->target->win_points == two || t->scoring.win == two || t->scoring.game->scores_two_points)
        return two;
    return t->scoring.game->family == FAMILY_CHESS ? EVENT_POINT : 0;
}

static bool read_game_cell(const struct sheet_table *t, const struct sheet_row *row, size_t column,
                           struct outcome *out)
{
    struct slice text = sheet_row_get(row, column);
    bool is_two = slice_is(text, "2");

    if (!is_two && !slice_is(text, "1"))
        return game_result_read_cell(t, row, column, out);

    event_points win = win_in_row(t, row);
    *out = (struct outcome){is_two || win == EVENT_POINT ? RESULT_WHITE_WINS : RESULT_DRAW};
    return is_two ? win > EVENT_POINT : win != 0;
}

/* 2-0 and 1-1 may be match points. */
static bool fits_total(const struct result_list *list, struct half_points written)
{
    struct half_points sum = result_list_score(list);
    bool has_same_winner = (sum.own > sum.other) == (written.own > written.other) &&
                           (sum.own < sum.other) == (written.own < written.other);

    return result_list_has_total(list, written) ||
           (written.own + written.other <= 4 && written.own % 2 == 0 && has_same_winner);
}

/* False if all the columns of games are empty. */
static bool read_game_columns(const struct sheet_table *t, const struct sheet_row *row,
                              struct match_cell *out)
{
    const size_t *columns = t->header.columns;
    struct slice total = header_cell(&t->header, row, ROLE_RESULT);
    struct result_list *list = &out->list;
    struct half_points written;

    for (size_t i = 0; i < t->games.layout.game_columns; i++) {
        size_t column = game_column(t, i);
        struct slice text = sheet_row_get(row, column);

        if (text.len == 0)
            continue;
        list->count = (int)MAX(i + 1, (size_t)2);
        if (!read_game_cell(t, row, column, &list->items[i])) {
            out->fault = MATCH_CELL_BAD_GAME;
            out->bad_game = text;
            return true;
        }
    }
    if (list->count && t->target->match_games == 1)
        out->fault = MATCH_CELL_UNEXPECTED;
    else if (list->count && columns[ROLE_RESULT] != columns[ROLE_FIRST_GAME] &&
             match_score_parse(total, &written) && !fits_total(list, written))
        out->fault = MATCH_CELL_OTHER_TOTAL;
    return list->count != 0;
}

static bool read_score(const struct sheet_table *t, struct slice text, bool is_one_game,
                       struct match_cell *out)
{
    bool is_headed = is_headed_as_match(t);
    int expected = t->target->match_games;

    if (expected == 1 || (is_one_game && !is_headed) || !match_score_parse(text, &out->score))
        return false;

    bool is_two_nil = out->score.own + out->score.other == 4 && out->score.own != 2;
    out->score_games = match_score_scale(&out->score, t->scoring.game, expected);
    if (!out->score_games && is_two_nil)
        out->fault = MATCH_CELL_UNCLEAR;
    else if (expected && out->score_games != expected &&
             !half_points_win_early(out->score, expected))
        out->fault = MATCH_CELL_OTHER_LENGTH;
    return out->fault || out->score_games;
}

bool game_match_read(struct sheet_table *t, const struct sheet_row *row, bool is_one_game,
                     struct outcome outcome, struct match_cell *out)
{
    *out = (struct match_cell){0};
    if (t->games.layout.game_columns && read_game_columns(t, row, out))
        return true;
    is_one_game = is_one_game && !is_score_of_two_games(t, row);
    if ((is_one_game && !is_headed_as_match(t)) || game_result_is_date(t, row))
        return false;

    struct slice text = game_result_text(t, row);
    /* Two cells may hold the points before the round, and "Home" and "Away" may be teams. */
    if ((t->games.layout.names_home ||
         !slice_equal(text, header_cell(&t->header, row, ROLE_RESULT))) &&
        t->target->match_games <= 1)
        return false;
    if (is_one_game && (outcome.forfeit || outcome.result == RESULT_BOTH_LOSE)) {
        out->forfeit = (struct outcome){outcome.result, true};
        return true;
    }
    if (!is_one_game && result_list_parse(text, &out->list)) {
        out->fault = t->target->match_games == 1 ? MATCH_CELL_UNEXPECTED : MATCH_CELL_SOUND;
        return true;
    }
    if (!is_one_game && game_result_looks_like_date(text))
        return false;
    if (read_score(t, text, is_one_game, out))
        return true;
    out->fault = MATCH_CELL_OTHER_LENGTH;
    return is_one_game && outcome.result != RESULT_NONE && t->target->match_games > 1;
}

static void refuse(struct sheet_table *t, const struct sheet_row *row,
                   const struct match_cell *cell, const struct game_report *game)
{
    static const struct message_code *const causes[] = {
        [MATCH_CELL_UNEXPECTED] = MSG_SHEET_MATCH_IN_SINGLE_GAMES,
        [MATCH_CELL_UNCLEAR] = MSG_SHEET_UNCLEAR_MATCH_SCORE,
        [MATCH_CELL_OTHER_TOTAL] = MSG_SHEET_OTHER_TOTAL,
        [MATCH_CELL_BAD_GAME] = MSG_SHEET_BAD_GAME_OF_MATCH,
    };
    struct argument white = game_player_argument(&game->players[WHITE]);
    struct argument black = game_player_argument(&game->players[BLACK]);
    struct slice text = cell->bad_game.len ? cell->bad_game : game_result_text(t, row);

    if (cell->fault == MATCH_CELL_OTHER_LENGTH)
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line,
                           MSG_SHEET_SCORE_OF_OTHER_LENGTH, white, black, t->target->match_games,
                           text);
    else
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line, causes[cell->fault],
                           white, black, text);
}

/* ENTRY_BLANK if no bye gives `own` half points in that many games. */
static enum entry_kind bye_with_score(int own, int count)
{
    if (own == 0 || own == count)
        return own ? ENTRY_HALF_BYE : ENTRY_ZERO_BYE;
    if (own == count + 1)
        return ENTRY_PAIRING_BYE;
    return own == 2 * count ? ENTRY_FULL_BYE : ENTRY_BLANK;
}

bool game_match_read_bye(struct sheet_table *t, const struct sheet_row *row,
                         const struct match_cell *cell, struct game_report *game)
{
    struct half_points score = cell->list.count ? result_list_score(&cell->list) : cell->score;
    int count = (score.own + score.other) / 2;

    /* The result of one game stands for the whole match. */
    if (cell->forfeit.forfeit || (count < 2 && game->outcome.result != RESULT_NONE))
        return true;
    if (cell->fault) {
        refuse(t, row, cell, game);
        return false;
    }
    game->outcome = (struct outcome){RESULT_NONE};
    game->match_bye =
        bye_with_score(game_bye_player(game) == WHITE ? score.own : score.other, count);
    if (!game->match_bye)
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line, MSG_SHEET_NO_SUCH_BYE,
                           game_player_argument(&game->players[WHITE]),
                           game_player_argument(&game->players[BLACK]));
    return game->match_bye != ENTRY_BLANK;
}

/* Results that make up the score. Returns whether others would too. */
static bool list_of_score(const struct match_cell *cell, struct result_list *out)
{
    struct event_game results[MATCH_MAX_GAMES] = {0};

    for (int i = 0; i < cell->score_games; i++)
        results[i] = event_game_new(1, 2);
    match_games_fit_score(results, cell->score_games, 1, cell->score);
    for (out->count = 0; out->count < cell->score_games; out->count++) {
        enum entry_kind kind = results[out->count].kinds[WHITE];

        out->items[out->count] = (struct outcome){
            kind == ENTRY_DRAW ? RESULT_DRAW : result_win_for(kind == ENTRY_WIN ? WHITE : BLACK)};
    }
    return event_game_is_from_score(results);
}

static bool take_games(struct sheet_table *t, const struct result_list *list,
                       const struct game_report *row)
{
    for (int i = 0; i < list->count; i++) {
        struct game_report game = *row;

        /* The games of a stage are numbered on from those before it. */
        game.match_game = row->stage ? 0 : i + 1;
        game.outcome = list->items[i];
        if (i % 2 == 1) {
            game.players[WHITE] = row->players[BLACK];
            game.players[BLACK] = row->players[WHITE];
        }
        if ((i % 2 == 1) != t->games.has_swapped_sides)
            game.outcome.result = result_reversed(game.outcome.result);
        if (!t->target->take_game(t->target->context, &game))
            return false;
    }
    return true;
}

bool game_match_take(struct sheet_table *t, const struct sheet_row *row,
                     const struct match_cell *cell, struct game_report *game)
{
    struct result_list list = cell->list;

    if (cell->fault) {
        refuse(t, row, cell, game);
        return t->target->take_game(t->target->context, game);
    }
    game->match = game_key_match(random_mix(slice_hash(slice_of(t->target->input)) + row->line) +
                                 t->games.current);
    game->is_from_score = list.count == 0;
    if (cell->forfeit.forfeit)
        list = (struct result_list){{cell->forfeit}, 1};
    else if (game->is_from_score)
        game->is_result_unknown = list_of_score(cell, &list);
    game->is_from_score &= !game->stage || game->is_result_unknown || cell->forfeit.forfeit;
    if (cell->score_games && !is_headed_as_match(t) && !t->games.lone_score_line)
        t->games.lone_score_line = row->line;
    if (game->is_result_unknown && !t->games.has_noted_score) {
        t->games.has_noted_score = true;
        sheet_table_report(t, SEVERITY_NOTE, FINDING_MISSING_DATA, row->line, MSG_SHEET_SCORE_READ,
                           game_result_text(t, row), list.count);
    }
    return take_games(t, &list, game);
}
