/* A row of games whose result is that of a match of two players: each game's, or the score. */
#include "formats/sheet/table.h"
#include "lib/base/random.h"

MESSAGE(MSG_SHEET_MATCH_IN_SINGLE_GAMES,
        "{white} – {black}: '{text}' is the result of several games, and the event plays one in a "
        "round");
MESSAGE(MSG_SHEET_SCORE_OF_OTHER_LENGTH,
        "{white} – {black}: a match of {games} games cannot give '{text}'");
MESSAGE(MSG_SHEET_UNCLEAR_MATCH_SCORE,
        "{white} – {black}: '{text}' does not say what the games gave, at two points each; write "
        "their sum, such as 3-1, or each result, such as '2-0, 1-1'");
MESSAGE(MSG_SHEET_SCORE_READ,
        "'{text}' is read as the score of a match of {games} games; a score does not tell which "
        "games were won, nor whether they were drawn, so those count only for points");

static bool is_headed_as_match(const struct sheet_table *t)
{
    const struct sheet_header *h = &t->header;

    return t->target->match_games != 1 && header_has(h, ROLE_RESULT) &&
           heading_is_one_of(header_heading(h, h->columns[ROLE_RESULT]), MATCH_SCORE_HEADINGS);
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
    else if (expected && out->score_games != expected)
        out->fault = MATCH_CELL_OTHER_LENGTH;
    return out->fault || out->score_games;
}

bool game_match_read(struct sheet_table *t, const struct sheet_row *row, bool is_one_game,
                     struct outcome outcome, struct match_cell *out)
{
    if ((is_one_game && !is_headed_as_match(t)) || game_result_is_date(t, row))
        return false;

    struct slice text = game_result_text(t, row);
    /* Two cells may hold the points before the round, and "Home" and "Away" may be teams. */
    if (!slice_equal(text, header_cell(&t->header, row, ROLE_RESULT)) ||
        (t->games.layout.names_home && t->target->match_games <= 1))
        return false;
    *out = (struct match_cell){0};
    if (is_one_game && outcome.forfeit) {
        out->forfeit = outcome;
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

static void refuse(struct sheet_table *t, const struct sheet_row *row, enum match_cell_fault fault,
                   const struct game_report *game)
{
    struct argument white = game_player_argument(&game->players[WHITE]);
    struct argument black = game_player_argument(&game->players[BLACK]);
    struct slice text = game_result_text(t, row);

    if (fault == MATCH_CELL_OTHER_LENGTH)
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line,
                           MSG_SHEET_SCORE_OF_OTHER_LENGTH, white, black, t->target->match_games,
                           text);
    else
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line,
                           fault == MATCH_CELL_UNCLEAR ? MSG_SHEET_UNCLEAR_MATCH_SCORE
                                                       : MSG_SHEET_MATCH_IN_SINGLE_GAMES,
                           white, black, text);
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

        game.match_game = i + 1;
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
        refuse(t, row, cell->fault, game);
        return t->target->take_game(t->target->context, game);
    }
    game->match = game_key_match(random_mix(slice_hash(slice_of(t->target->input)) + row->line) +
                                 t->games.current);
    game->is_from_score = list.count == 0;
    if (cell->forfeit.forfeit)
        list = (struct result_list){{cell->forfeit}, 1};
    else if (game->is_from_score)
        game->is_result_unknown = list_of_score(cell, &list);
    if (cell->score_games && !is_headed_as_match(t) && !t->games.lone_score_line)
        t->games.lone_score_line = row->line;
    if (game->is_result_unknown && !t->games.has_noted_score) {
        t->games.has_noted_score = true;
        sheet_table_report(t, SEVERITY_NOTE, FINDING_MISSING_DATA, row->line, MSG_SHEET_SCORE_READ,
                           game_result_text(t, row), list.count);
    }
    return take_games(t, &list, game);
}
