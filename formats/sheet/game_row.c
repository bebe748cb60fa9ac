/* Reads one row of a table of games into a game report. */
#include "formats/sheet/tool_row.h"
#include "lib/base/array.h"
#include "lib/players/name.h"

MESSAGE(MSG_SHEET_SPLIT_HALF,
        "{white} – {black}: 0,5 may be a draw, or two cells; write 1/2 or 0-1");
MESSAGE(MSG_SHEET_RESULT_IS_DATE,
        "{white} – {black}: the spreadsheet has turned the result into a date or a time "
        "({text}); format the column as text and type it again");
MESSAGE(MSG_SHEET_BAD_RESULT,
        "{white} – {black}: '{text}' is no result; write 1-0, 0-1, ½-½, +/- or -/+");
MESSAGE(MSG_SHEET_GAME_WITHOUT_PLAYERS, "the row names no players, and is passed over");
MESSAGE(MSG_SHEET_BAD_ROUND, "'{text}' is not the number of a round, so the game has none");

enum {
    MAX_NUMBER = 999999,
    FIRST_DATE_SERIAL = 20000, /* 1954, in a spreadsheet's count of days */
};

/* Whether a spreadsheet seems to have changed a result: "01.Feb", "2-Jan", "1/2/2025" or "45689".
 */
static bool looks_like_date(struct slice text)
{
    size_t numbers = 0, digits = 0, longest = 0, letters = 0;
    int64_t serial;

    if (slice_to_int(text, FIRST_DATE_SERIAL, MAX_NUMBER, &serial))
        return true;
    for (size_t i = 0; i < text.len; i++) {
        digits = ascii_is_digit(text.data[i]) ? digits + 1 : 0;
        numbers += digits == 1;
        longest = MAX(longest, digits);
        letters += ascii_is_letter(text.data[i]) || (unsigned char)text.data[i] >= 0xd0;
    }
    return numbers > 0 && (letters >= 3 || (numbers > 1 && longest > 1 && longest != 3));
}

static bool read_result(const struct sheet_table *t, struct slice text, struct outcome *out)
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

static void refuse_result(struct sheet_table *t, const struct sheet_row *row, bool is_date)
{
    struct slice text = header_cell(&t->header, row, ROLE_RESULT);
    struct slice white = header_cell(&t->header, row, ROLE_WHITE);
    struct slice black = header_cell(&t->header, row, ROLE_BLACK);

    if (is_split_half(t, row))
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line, MSG_SHEET_SPLIT_HALF,
                           white, black);
    else if (is_date || looks_like_date(text))
        sheet_table_report(t, SEVERITY_ERROR, FINDING_RESULT_IS_DATE, row->line,
                           MSG_SHEET_RESULT_IS_DATE, white, black, text);
    else
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line, MSG_SHEET_BAD_RESULT,
                           white, black, text);
}

static void find_scoring(struct sheet_table *t, const struct sheet_row *row)
{
    struct slice kind = header_cell(&t->header, row, ROLE_KIND);
    struct slice rules = header_cell(&t->header, row, ROLE_RULES);
    struct slice key = buffer_slice(&t->scoring_key);

    if (key.len == kind.len + 1 + rules.len && slice_equal(slice_take(key, kind.len), kind) &&
        slice_equal(slice_drop(key, kind.len + 1), rules))
        return;
    buffer_clear(&t->scoring_key);
    buffer_printf(&t->scoring_key, "%.*s\n%.*s", SLICE_ARG(kind), SLICE_ARG(rules));

    const struct game *game = game_named(kind);
    t->scoring = scoring_for(t->target->rules, game ? game : t->target->game, rules);
}

static int number_in(const struct sheet_table *t, const struct sheet_row *row,
                     enum column_role role)
{
    int number = 0;

    cell_to_int(header_cell(&t->header, row, role), MAX_NUMBER, &number);
    return number;
}

/* As for a record's tags, the second column stands in where the first says nothing. */
static enum column_role either_role(const struct sheet_table *t, const struct sheet_row *row,
                                    enum column_role role, enum column_role other)
{
    return name_is_unknown(header_cell(&t->header, row, role)) ? other : role;
}

static struct reported_player read_player(const struct sheet_table *t, const struct sheet_row *row,
                                          enum colour colour)
{
    const struct sheet_header *h = &t->header;
    struct slice id = header_cell(h, row, ROLE_WHITE_ID + colour);

    return (struct reported_player){
        .name = header_cell(h, row, ROLE_WHITE + colour),
        .id = name_is_unknown(id) ? header_cell(h, row, ROLE_WHITE_DRAUGHTS_ID + colour) : id,
        .title = header_cell(h, row, ROLE_WHITE_TITLE + colour),
        .federation = header_cell(
            h, row,
            either_role(t, row, ROLE_WHITE_FEDERATION + colour, ROLE_WHITE_COUNTRY + colour)),
        .team = header_cell(h, row, ROLE_WHITE_TEAM + colour),
        .number = number_in(t, row, ROLE_WHITE_NUMBER + colour),
        .rating = number_in(
            t, row,
            either_role(t, row, ROLE_WHITE_RATING + colour, ROLE_WHITE_OTHER_RATING + colour)),
    };
}

/*
 * Only our own heading stands for what the game gave: a pairing list's "White points" are the score
 * before the round. The two are told apart by whether they follow the result.
 */
static void read_points(const struct sheet_table *t, const struct sheet_row *row,
                        struct game_report *game)
{
    const struct sheet_header *h = &t->header;

    game->has_points =
        game->outcome.result != RESULT_NONE &&
        (header_is_ours(h) || h->columns[ROLE_WHITE_POINTS] > h->columns[ROLE_RESULT]);
    for (enum colour colour = WHITE; colour <= BLACK && game->has_points; colour++)
        game->has_points =
            points_parse(header_cell(h, row, ROLE_WHITE_POINTS + colour), &game->points[colour]);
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

static void read_details(const struct sheet_table *t, const struct sheet_row *row,
                         struct game_report *game)
{
    const struct sheet_header *h = &t->header;

    game->event = header_cell(h, row, ROLE_EVENT);
    game->site = header_cell(h, row, ROLE_SITE);
    game->date = header_cell(h, row, ROLE_DATE);
    game->round = header_cell(h, row, ROLE_ROUND);
    if (game->round.len == 0)
        game->round = slice_of(t->round);
    game->section = header_cell(h, row, ROLE_SECTION);
    game->board = number_in(t, row, ROLE_BOARD);
    game->plies = number_in(t, row, ROLE_PLIES);
    game->event_date = header_cell(h, row, ROLE_EVENT_DATE);
    game->start_time = header_cell(h, row, ROLE_START_TIME);
    game->scoring = t->scoring;
    tool_row_read(t, row, game);
    game->origin = (struct origin){t->target->input, row->line};
    if (!tool_row_has_usual_points(t, row, game))
        read_points(t, row, game);
}

bool game_row_read(struct sheet_table *t, const struct sheet_row *row, bool accept_faults)
{
    size_t column = t->header.columns[ROLE_RESULT];
    bool is_date = column < row->count && row->spans[column].is_date;
    struct game_report game = {
        .players = {read_player(t, row, WHITE), read_player(t, row, BLACK)},
        .source = header_is_ours(&t->header) ? REPORT_TOOL : REPORT_SHEET,
    };

    find_scoring(t, row);

    bool has_result = !is_date && !is_split_half(t, row) &&
                      read_result(t, sheet_row_get(row, column), &game.outcome);
    if (!accept_faults &&
        !(has_result && names_anybody(&game, WHITE) && names_anybody(&game, BLACK)))
        return false;
    if (game.source == REPORT_SHEET && !names_anybody(&game, WHITE) &&
        !names_anybody(&game, BLACK)) {
        if (!has_result || game.outcome.result != RESULT_NONE)
            sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, row->line,
                               MSG_SHEET_GAME_WITHOUT_PLAYERS);
        return true;
    }
    if (!has_result)
        refuse_result(t, row, is_date);
    read_details(t, row, &game);
    if (game.source == REPORT_SHEET && !name_is_unknown(game.round) &&
        round_label_parse(game.round).number == 0)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, row->line, MSG_SHEET_BAD_ROUND,
                           game.round);
    t->stopped |= !t->target->take_game(t->target->context, &game);
    return true;
}
