/* Reads one row of a table of games into a game report. */
#include "formats/sheet/date_cell.h"
#include "formats/sheet/list_cells.h"
#include "formats/sheet/tool_row.h"
#include "lib/base/array.h"
#include "lib/players/name.h"

MESSAGE(MSG_SHEET_GAME_WITHOUT_PLAYERS, "the row names no players, and is passed over");
MESSAGE(MSG_SHEET_BAD_ROUND, "'{text}' is not the number of a round, so the game has none");
MESSAGE(MSG_SHEET_ODD_ROUND, "'{text}' is read as a part of round {round}");
MESSAGE(MSG_SHEET_ROUND_LEFT_EMPTY,
        "an empty cell gives its game no round; if it means the round above, fill the column down");
MESSAGE(MSG_SHEET_ROUND_OF_FILE,
        "the games are taken for round {round}, as the file's name says; a line such as 'Round 3' "
        "above the header gives another");
MESSAGE(MSG_SHEET_BAD_CELL, "'{text}' under '{heading}' is not read: it should be {expected}");
PLURAL_MESSAGE(MSG_SHEET_MORE_BAD_CELLS, "{count} more cell under '{heading}' is not read",
               "{count} more cells under '{heading}' are not read");
MESSAGE(MSG_SHEET_EXPECTED_DATE, "a date with its year");
MESSAGE(MSG_SHEET_EXPECTED_TIME, "a time such as 14:30");
MESSAGE(MSG_SHEET_EXPECTED_POINTS, "a number of points");
MESSAGE(MSG_SHEET_EXPECTED_KIND, "a kind of game, as --game spells it");
MESSAGE(MSG_SHEET_EXPECTED_STAGE, "rapid, blitz, sudden-death or armageddon");
MESSAGE(MSG_SHEET_EXPECTED_FLAG, "1 or 0");

enum {
    MAX_WARNINGS_PER_COLUMN = 20,
    MAX_BOARDS_OF_MATCH = 99,
    SHORTEST_DATE_BYTES = 8, /* 1.2.2026 is a date, and 1.2.12 a round with its match and board */
};

void game_cell_warn(struct sheet_table *t, const struct sheet_row *row, enum column_role role,
                    const struct message_code *expected)
{
    size_t column = t->header.columns[role];

    if (!header_is_ours(&t->header) && t->games.bad_cells[column]++ < MAX_WARNINGS_PER_COLUMN)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, row->line, MSG_SHEET_BAD_CELL,
                           sheet_row_get(row, column), header_heading(&t->header, column),
                           expected);
}

void game_cell_sum_up(struct sheet_table *t)
{
    for (size_t column = 0; column < t->header.width; column++) {
        if (t->games.bad_cells[column] > MAX_WARNINGS_PER_COLUMN)
            sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, 0, MSG_SHEET_MORE_BAD_CELLS,
                               t->games.bad_cells[column] - MAX_WARNINGS_PER_COLUMN,
                               header_heading(&t->header, column));
        t->games.bad_cells[column] = 0;
    }
}

bool game_cell_to_number(struct slice text, int *out)
{
    *out = 0;
    return text.len == 0 || cell_to_int(text, GAME_CELL_MAX_NUMBER, out) ||
           cell_to_ordinal(text, out) || cell_says_none(text);
}

static int number_in(struct sheet_table *t, const struct sheet_row *row, enum column_role role)
{
    int number;

    if (!game_cell_to_number(header_cell(&t->header, row, role), &number))
        game_cell_warn(t, row, role, MSG_SHEET_EXPECTED_NUMBER);
    return number;
}

static void read_points(struct sheet_table *t, const struct sheet_row *row,
                        struct game_report *game)
{
    const struct sheet_header *h = &t->header;

    game->has_points = game->outcome.result != RESULT_NONE;
    for (enum colour colour = WHITE; colour <= BLACK && game->outcome.result; colour++) {
        struct slice text = header_cell(h, row, ROLE_WHITE_POINTS + colour);

        if (points_parse(text, &game->points[colour]))
            continue;
        game->has_points = false;
        if (!name_is_unknown(text))
            game_cell_warn(t, row, ROLE_WHITE_POINTS + colour, MSG_SHEET_EXPECTED_POINTS);
    }
    if (game->has_points && !game->outcome.forfeit)
        scoring_learn(&game->scoring, game->outcome.result, game->points);
    else if (game->has_points ||
             (game->outcome.result == RESULT_NONE && header_has(h, ROLE_WHITE_POINTS)))
        game->scoring.evidence = SCORING_UNKNOWN;
}

static struct slice round_as_text(struct sheet_table *t, int round)
{
    buffer_clear(&t->games.round);
    if (round)
        buffer_add_int(&t->games.round, round);
    return buffer_slice(&t->games.round);
}

static bool is_digit_or_dot(char c)
{
    return ascii_is_digit(c) || c == '.';
}

/* What may follow the number of a round: as in "3a", "3-1" and "3 (blitz)". */
static bool is_part_of_round(struct slice rest)
{
    size_t letters = slice_run(&rest, ascii_is_letter, true).len;

    if (letters > 1 || (rest.len && (unsigned char)rest.data[0] >= 0x80))
        return false;
    for (size_t i = 0; i < rest.len; i++) {
        char c = rest.data[i];

        if ((unsigned char)c < 0x80 && !ascii_is_letter(c) && !ascii_is_digit(c) &&
            !strchr(" .,/-()?", c))
            return false;
    }
    return true;
}

static struct slice typed_round(struct sheet_table *t, const struct sheet_row *row,
                                struct slice text)
{
    struct round_label label = round_label_parse(text);
    struct slice rest = text;
    struct date day;

    if (name_is_unknown(text) || (label.number && !label.part))
        return text;

    /* A number after words is a label's: "Round 3, game 2". */
    int round = label.number && !ascii_is_digit(text.data[0]) ? 0 : round_heading_read(text).round;
    if (round)
        return round_as_text(t, round);
    slice_run(&rest, ascii_is_digit, false);
    slice_run(&rest, is_digit_or_dot, true);
    if (!label.number || !is_part_of_round(rest) ||
        (text.len >= SHORTEST_DATE_BYTES && date_parse(text, &day))) {
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, row->line, MSG_SHEET_BAD_ROUND,
                           text);
        return (struct slice){0};
    }
    if (rest.len)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, row->line, MSG_SHEET_ODD_ROUND,
                           text, label.number);
    return text;
}

/*
 * A pairing program's page is of one round, and when it is copied out of a browser only the file's
 * name is left to say which. Any other table, or a second page in the file, may be of any rounds.
 */
static int round_of_page(struct sheet_table *t, const struct sheet_row *row)
{
    struct game_table *g = &t->games;

    if (!g->layout.is_pairing_page || g->layout.table_count > 1 || t->contents.game_tables > 1)
        return 0;
    if (g->has_read_file_name)
        return g->round_of_file;
    g->has_read_file_name = true;
    g->round_of_file = round_in_file_name(slice_of(t->target->input));
    if (g->round_of_file)
        sheet_table_report(t, SEVERITY_NOTE, FINDING_EVENT_NOTE, row->line, MSG_SHEET_ROUND_OF_FILE,
                           g->round_of_file);
    return g->round_of_file;
}

void game_row_read_round(struct sheet_table *t, const struct sheet_row *row,
                         struct game_report *game)
{
    struct game_table *g = &t->games;
    const struct round_heading *heading = &g->headings[g->current];

    game->round = header_cell(&t->header, row, ROLE_ROUND);
    if (game->round.len == 0) {
        game->round =
            round_as_text(t, heading->speaks_of_round || header_has(&t->header, ROLE_ROUND)
                                 ? heading->round
                                 : round_of_page(t, row));
        if (game->round.len == 0 && g->has_had_round && !g->has_noted_missing_round &&
            !header_has(&t->header, ROLE_HOME_PLAYER)) {
            sheet_table_report(t, SEVERITY_NOTE, FINDING_MISSING_DATA, row->line,
                               MSG_SHEET_ROUND_LEFT_EMPTY);
            g->has_noted_missing_round = true;
        }
    } else if (game->source == REPORT_SHEET) {
        g->has_had_round = true;
        game->round = typed_round(t, row, game->round);
    }
    /* A game may be put off, so its round's day does not tell it from another report of it. */
    if (heading->day.year && game->event_date.len == 0) {
        buffer_clear(&g->day);
        date_write_tag(heading->day, &g->day);
        game->event_date = buffer_slice(&g->day);
    }
}

/* "14:30", "9.30", an instant, or one of these before a word, as in "2:30 pm". */
static bool is_time(struct slice text)
{
    struct slice first;

    if (game_stamp_is_time(game_stamp_parse(STAMP_SHEET_TIME, text)))
        return true;
    slice_split(&text, ' ', &first);
    return game_stamp_is_time(game_stamp_parse(STAMP_SHEET_TIME, first));
}

/* Empty, with a warning, for a typed cell that is no date. */
static struct slice date_in(struct sheet_table *t, const struct sheet_row *row,
                            enum column_role role)
{
    struct slice text = header_cell(&t->header, row, role);
    struct date date;

    if (header_is_ours(&t->header) || name_is_unknown(text) ||
        ((date_parse(text, &date) || date_parse_exact(text, &date)) &&
         !date_cell_has_odd_sign(date_cell_without_time(text))))
        return text;
    game_cell_warn(t, row, role, MSG_SHEET_EXPECTED_DATE);
    return (struct slice){0};
}

/* The cells that are passed on as text, and would be ignored further on without a word. */
static void check_typed_cells(struct sheet_table *t, const struct sheet_row *row)
{
    struct slice kind = header_cell(&t->header, row, ROLE_KIND);
    struct slice played = header_cell(&t->header, row, ROLE_PLAYED);
    struct slice time = header_cell(&t->header, row, ROLE_START_TIME);

    if (!name_is_unknown(time) && !is_time(time))
        game_cell_warn(t, row, ROLE_START_TIME, MSG_SHEET_EXPECTED_TIME);
    if (kind.len && !game_named(kind))
        game_cell_warn(t, row, ROLE_KIND, MSG_SHEET_EXPECTED_KIND);
    if (played.len && !slice_is(played, "0") && !slice_is(played, "1"))
        game_cell_warn(t, row, ROLE_PLAYED, MSG_SHEET_EXPECTED_FLAG);
}

/* "3.2" is the second board of the third match, and "3.0" a spreadsheet's 3. */
static int board_of_match(struct slice text)
{
    int64_t board;

    if (slice_run(&text, ascii_is_digit, true).len &&
        (slice_skip(&text, ".") || slice_skip(&text, "/")) &&
        slice_to_int(text, 1, MAX_BOARDS_OF_MATCH, &board))
        return (int)board;
    return 0;
}

int game_row_board(struct sheet_table *t, const struct sheet_row *row)
{
    int board = board_of_match(header_cell(&t->header, row, ROLE_BOARD));

    if (board)
        return board;
    return number_in(t, row,
                     header_has(&t->header, ROLE_MATCH_BOARD) ? ROLE_MATCH_BOARD : ROLE_BOARD);
}

static int stage_in(struct sheet_table *t, const struct sheet_row *row)
{
    struct slice text = header_cell(&t->header, row, ROLE_MATCH_STAGE);
    int stage = game_key_stage_named(text);

    if (text.len && !stage && !slice_is_caseless(text, "classical"))
        game_cell_warn(t, row, ROLE_MATCH_STAGE, MSG_SHEET_EXPECTED_STAGE);
    return stage;
}

static void read_details(struct sheet_table *t, const struct sheet_row *row,
                         struct game_report *game)
{
    const struct sheet_header *h = &t->header;
    bool is_team_board = board_of_match(header_cell(h, row, ROLE_BOARD)) != 0;

    game->event = header_cell(h, row, ROLE_EVENT);
    game->site = header_cell(h, row, ROLE_SITE);
    game->date = date_in(t, row, ROLE_DATE);
    game->event_date = date_in(t, row, ROLE_EVENT_DATE);
    game->start_time = header_cell(h, row, ROLE_START_TIME);
    game->section = header_cell(h, row, ROLE_SECTION);
    game->board = game_row_board(t, row);
    game->match_game = number_in(t, row, ROLE_MATCH_GAME);
    game->stage = stage_in(t, row);
    game->plies = number_in(t, row, ROLE_PLIES);
    game->scoring = t->scoring;
    game->origin = (struct origin){t->target->input, row->line};
    game_row_read_round(t, row, game);
    tool_row_read(t, row, game);
    if (!tool_row_has_usual_points(t, row, game))
        read_points(t, row, game);
    if (game->source == REPORT_SHEET)
        check_typed_cells(t, row);
    game_players_take_colours(t, row, is_team_board, game);
}

static bool names_anybody(const struct game_report *game, enum colour colour)
{
    return game->players[colour].name.len || game->players[colour].number;
}

/* Under the boards of a match, "Total" with 2-0 beside it is nobody's bye. */
static bool is_sum(const struct game_report *game)
{
    enum colour named = names_anybody(game, WHITE) ? WHITE : BLACK;

    return !names_anybody(game, colour_other(named)) &&
           heading_is_one_of(game->players[named].name, SUM_WORDS);
}

bool game_row_read(struct sheet_table *t, const struct sheet_row *row, bool accept_faults)
{
    if (match_row_is_meant(t, row))
        return match_row_read(t, row, accept_faults);

    struct game_report game = {.source = header_is_ours(&t->header) ? REPORT_TOOL : REPORT_SHEET};
    const bool has_number[] = {game_player_identify(t, row, WHITE, &game.players[WHITE]),
                               game_player_identify(t, row, BLACK, &game.players[BLACK])};
    bool has_result = game_result_read(t, row, &game.outcome);
    bool is_typed = game.source == REPORT_SHEET;
    struct match_cell match;
    bool is_match = is_typed && game_match_read(t, row, has_result, game.outcome, &match);

    if (!accept_faults &&
        !((has_result || is_match) && names_anybody(&game, WHITE) && names_anybody(&game, BLACK)))
        return false;
    if (is_typed &&
        ((!names_anybody(&game, WHITE) && !names_anybody(&game, BLACK)) || is_sum(&game))) {
        if (!has_result || game.outcome.result != RESULT_NONE || !has_number[WHITE] ||
            !has_number[BLACK] || is_sum(&game))
            sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, row->line,
                               MSG_SHEET_GAME_WITHOUT_PLAYERS);
        return true;
    }

    bool is_usable = game_players_read(t, row, has_number, &game);
    if (is_typed)
        has_result = game_bye_read(t, row, has_result, &game);
    if (is_match && game_is_bye(&game)) {
        is_match = false;
        is_usable &= game_match_read_bye(t, row, &match, &game);
    } else if (is_match) {
        game.outcome = (struct outcome){RESULT_NONE, false};
    } else if (has_result) {
        game_result_complete(t, row, &game);
    } else {
        game_result_refuse(t, row, &game);
        /* Without a result, a bye would be worth a win. */
        is_usable &= !is_typed || !game_is_bye(&game);
    }
    read_details(t, row, &game);
    if (t->games.names[WHITE].failed || t->games.names[BLACK].failed || t->games.round.failed ||
        t->games.day.failed || t->games.scratch.failed)
        sheet_table_out_of_memory(t, row->line);
    else if (is_usable && is_match)
        t->stopped |= !game_match_take(t, row, &match, &game);
    else if (is_usable)
        t->stopped |= !t->target->take_game(t->target->context, &game);
    return true;
}
