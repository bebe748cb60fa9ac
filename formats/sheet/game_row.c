/* Reads one row of a table of games into a game report. */
#include "formats/sheet/list_cells.h"
#include "formats/sheet/name_marks.h"
#include "formats/sheet/tool_row.h"
#include "lib/base/array.h"
#include "lib/base/bye.h"
#include "lib/players/name.h"

MESSAGE(MSG_SHEET_GAME_WITHOUT_PLAYERS, "the row names no players, and is passed over");
MESSAGE(MSG_SHEET_BAD_ROUND, "'{text}' is not the number of a round, so the game has none");
MESSAGE(MSG_SHEET_ODD_ROUND, "'{text}' is read as a part of round {round}");
MESSAGE(MSG_SHEET_NO_SUCH_NUMBER,
        "'{text}' is no starting number, and no name stands beside it, so the row is passed over");
MESSAGE(MSG_SHEET_NAME_MARK,
        "'{text}' is read as '{name}'; such marks are taken for footnotes, here and further on");
MESSAGE(MSG_SHEET_BAD_CELL, "'{text}' under '{heading}' is not read: it should be {expected}");
PLURAL_MESSAGE(MSG_SHEET_MORE_BAD_CELLS, "{count} more cell under '{heading}' is not read",
               "{count} more cells under '{heading}' are not read");
MESSAGE(MSG_SHEET_EXPECTED_NUMBER, "a whole number");
MESSAGE(MSG_SHEET_EXPECTED_RATING, "a rating");
MESSAGE(MSG_SHEET_EXPECTED_DATE, "a date with its year");
MESSAGE(MSG_SHEET_EXPECTED_POINTS, "a number of points");
MESSAGE(MSG_SHEET_EXPECTED_KIND, "a kind of game, as --game spells it");
MESSAGE(MSG_SHEET_EXPECTED_FLAG, "1 or 0");

enum {
    MAX_NUMBER = 999999,
    MAX_WARNINGS_PER_COLUMN = 20,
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

/* Empty, a dash or a question mark gives 0. */
static bool parse_number(struct slice text, int *out)
{
    *out = 0;
    return text.len == 0 || cell_to_int(text, MAX_NUMBER, out) || cell_to_ordinal(text, out) ||
           cell_says_none(text);
}

static int number_in(struct sheet_table *t, const struct sheet_row *row, enum column_role role)
{
    int number;

    if (!parse_number(header_cell(&t->header, row, role), &number))
        game_cell_warn(t, row, role, MSG_SHEET_EXPECTED_NUMBER);
    return number;
}

/* As for a record's tags, the second column stands in where the first says nothing. */
static enum column_role either_role(const struct sheet_table *t, const struct sheet_row *row,
                                    enum column_role role, enum column_role other)
{
    return name_is_unknown(header_cell(&t->header, row, role)) ? other : role;
}

/* Reads the name and the number. False if the number is not understood. Reports nothing. */
static bool identify_player(const struct sheet_table *t, const struct sheet_row *row,
                            enum colour colour, struct reported_player *out)
{
    struct slice number = header_cell(&t->header, row, ROLE_WHITE_NUMBER + colour);

    out->name = header_cell(&t->header, row, ROLE_WHITE + colour);
    if (number.len == 0)
        return true;

    /* Swiss-Manager and chess-results number the bye -1. */
    bool is_bye = slice_is(number, "-1") || bye_word_of(number) != BYE_WORD_NONE;
    if (is_bye && out->name.len == 0)
        out->name = slice_is(number, "-1") ? SLICE("bye") : number;
    if (bye_word_of(out->name) != BYE_WORD_NONE && (is_bye || t->games.layout.has_side_numbers))
        return true;
    out->has_own_numbering = t->games.layout.has_side_numbers;
    return parse_number(number, &out->number);
}

static struct slice typed_name(struct sheet_table *t, const struct sheet_row *row,
                               enum colour colour, struct slice written)
{
    struct slice name = name_without_mark(written);
    struct slice first = header_cell(&t->header, row, ROLE_WHITE_FIRST_NAME + colour);
    struct buffer *whole = &t->games.names[colour];

    if (name.len < written.len && !t->games.has_noted_mark) {
        sheet_table_report(t, SEVERITY_NOTE, FINDING_MERGED_NAMES, row->line, MSG_SHEET_NAME_MARK,
                           written, name);
        t->games.has_noted_mark = true;
    }
    if (first.len == 0)
        return name;
    buffer_clear(whole);
    buffer_add(whole, name);
    buffer_add_string(whole, name.len ? ", " : "");
    buffer_add(whole, name_without_mark(first));
    return buffer_slice(whole);
}

/* A column without a heading is named as unread once it holds anything but titles. */
static struct slice title_of(struct sheet_table *t, const struct sheet_row *row, enum colour colour)
{
    size_t column = t->games.layout.title_columns[colour];
    struct slice text = sheet_row_get(row, column);

    if (text.len == 0)
        return header_cell(&t->header, row, ROLE_WHITE_TITLE + colour);
    if (cell_title_kind(text) == TITLE_KIND_CHESS)
        return text;
    t->header.of[column].is_accounted = false;
    return (struct slice){0};
}

static void read_player(struct sheet_table *t, const struct sheet_row *row, enum colour colour,
                        struct reported_player *player)
{
    const struct sheet_header *h = &t->header;
    enum column_role rating_role =
        either_role(t, row, ROLE_WHITE_RATING + colour, ROLE_WHITE_OTHER_RATING + colour);
    struct slice rating = header_cell(h, row, rating_role);

    if (!header_is_ours(h))
        player->name = typed_name(t, row, colour, player->name);
    player->id = header_cell(
        h, row, either_role(t, row, ROLE_WHITE_ID + colour, ROLE_WHITE_DRAUGHTS_ID + colour));
    player->title = title_of(t, row, colour);
    player->federation = header_cell(
        h, row, either_role(t, row, ROLE_WHITE_FEDERATION + colour, ROLE_WHITE_COUNTRY + colour));
    player->team = header_cell(h, row, ROLE_WHITE_TEAM + colour);
    if (header_is_ours(h))
        cell_to_int(rating, MAX_NUMBER, &player->rating);
    else if (rating.len && !cell_to_rating(rating, &player->rating))
        game_cell_warn(t, row, rating_role, MSG_SHEET_EXPECTED_RATING);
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

static bool names_anybody(const struct game_report *game, enum colour colour)
{
    return game->players[colour].name.len || game->players[colour].number;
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
    if (!label.number || (text.len >= SHORTEST_DATE_BYTES && date_parse(text, &day))) {
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, row->line, MSG_SHEET_BAD_ROUND,
                           text);
        return (struct slice){0};
    }
    slice_run(&rest, ascii_is_digit, false);
    slice_run(&rest, is_digit_or_dot, true);
    if (rest.len)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, row->line, MSG_SHEET_ODD_ROUND,
                           text, label.number);
    return text;
}

/* From the row itself, else from the heading above it. */
static void read_round(struct sheet_table *t, const struct sheet_row *row, struct game_report *game)
{
    struct game_table *g = &t->games;
    const struct round_heading *heading = &g->headings[g->current];

    game->round = header_cell(&t->header, row, ROLE_ROUND);
    if (game->round.len == 0) {
        game->round = round_as_text(t, heading->round);
    } else if (game->source == REPORT_SHEET) {
        game->round = typed_round(t, row, game->round);
    }
    /* A game may be put off, so its round's day does not tell it from another report of it. */
    if (heading->day.year && game->event_date.len == 0) {
        buffer_clear(&g->day);
        date_write_tag(heading->day, &g->day);
        game->event_date = buffer_slice(&g->day);
    }
}

/* The cells that are passed on as text, and would be ignored further on without a word. */
static void check_typed_cells(struct sheet_table *t, const struct sheet_row *row)
{
    static const enum column_role dates[] = {ROLE_DATE, ROLE_EVENT_DATE};
    struct slice kind = header_cell(&t->header, row, ROLE_KIND);
    struct slice played = header_cell(&t->header, row, ROLE_PLAYED);

    for (size_t i = 0; i < ARRAY_LEN(dates); i++) {
        struct slice text = header_cell(&t->header, row, dates[i]);
        struct date date;

        if (!name_is_unknown(text) && !date_parse(text, &date) && !date_parse_exact(text, &date))
            game_cell_warn(t, row, dates[i], MSG_SHEET_EXPECTED_DATE);
    }
    if (kind.len && !game_named(kind))
        game_cell_warn(t, row, ROLE_KIND, MSG_SHEET_EXPECTED_KIND);
    if (played.len && !slice_is(played, "0") && !slice_is(played, "1"))
        game_cell_warn(t, row, ROLE_PLAYED, MSG_SHEET_EXPECTED_FLAG);
}

static void read_details(struct sheet_table *t, const struct sheet_row *row,
                         struct game_report *game)
{
    const struct sheet_header *h = &t->header;

    game->event = header_cell(h, row, ROLE_EVENT);
    game->site = header_cell(h, row, ROLE_SITE);
    game->date = header_cell(h, row, ROLE_DATE);
    game->event_date = header_cell(h, row, ROLE_EVENT_DATE);
    game->start_time = header_cell(h, row, ROLE_START_TIME);
    game->section = header_cell(h, row, ROLE_SECTION);
    game->board = number_in(t, row, ROLE_BOARD);
    game->plies = number_in(t, row, ROLE_PLIES);
    game->scoring = t->scoring;
    game->origin = (struct origin){t->target->input, row->line};
    read_round(t, row, game);
    tool_row_read(t, row, game);
    if (!tool_row_has_usual_points(t, row, game))
        read_points(t, row, game);
    if (game->source == REPORT_SHEET)
        check_typed_cells(t, row);
}

/* False if a side has nothing but a number that is not understood: that is no bye. */
static bool report_bad_number(struct sheet_table *t, const struct sheet_row *row,
                              const struct game_report *game, enum colour colour)
{
    if (game->players[colour].name.len) {
        game_cell_warn(t, row, ROLE_WHITE_NUMBER + colour, MSG_SHEET_EXPECTED_NUMBER);
        return true;
    }
    sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_SHEET, row->line, MSG_SHEET_NO_SUCH_NUMBER,
                       header_cell(&t->header, row, ROLE_WHITE_NUMBER + colour));
    return false;
}

bool game_row_read(struct sheet_table *t, const struct sheet_row *row, bool accept_faults)
{
    struct game_report game = {.source = header_is_ours(&t->header) ? REPORT_TOOL : REPORT_SHEET};
    const bool has_number[] = {identify_player(t, row, WHITE, &game.players[WHITE]),
                               identify_player(t, row, BLACK, &game.players[BLACK])};
    bool has_result = game_result_read(t, row, &game.outcome), is_usable = true;

    if (!accept_faults &&
        !(has_result && names_anybody(&game, WHITE) && names_anybody(&game, BLACK)))
        return false;
    if (game.source == REPORT_SHEET && !names_anybody(&game, WHITE) &&
        !names_anybody(&game, BLACK)) {
        if (!has_result || game.outcome.result != RESULT_NONE || !has_number[WHITE] ||
            !has_number[BLACK])
            sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, row->line,
                               MSG_SHEET_GAME_WITHOUT_PLAYERS);
        return true;
    }
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        is_usable &= has_number[colour] || report_bad_number(t, row, &game, colour);
        read_player(t, row, colour, &game.players[colour]);
    }
    if (has_result)
        game_result_complete(t, row, &game);
    else
        game_result_refuse(t, row, &game);
    read_details(t, row, &game);
    if (t->games.names[WHITE].failed || t->games.names[BLACK].failed || t->games.round.failed ||
        t->games.day.failed || t->games.scratch.failed)
        sheet_table_out_of_memory(t, row->line);
    else if (is_usable)
        t->stopped |= !t->target->take_game(t->target->context, &game);
    return true;
}
