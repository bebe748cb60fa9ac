/* Reads one row of a league's sheet: a match of two teams, or one of its boards. */
#include "formats/sheet/list_cells.h"
#include "formats/sheet/name_marks.h"
#include "formats/sheet/table.h"
#include "lib/base/bye.h"

MESSAGE(MSG_MATCH_ROW_BAD_SCORE,
        "{home} – {away}: '{text}' is no score of a match; write such as 2½-1½, +/- for "
        "a forfeit, or nothing if it is still to be played");
MESSAGE(MSG_MATCH_ROW_SCORE_IS_DATE,
        "{home} – {away}: the spreadsheet has turned the score into a date or a time; "
        "format the column as text and type it again");
MESSAGE(MSG_MATCH_ROW_NO_TEAMS, "the row does not name two teams, and is passed over");

static struct slice cell(const struct sheet_table *t, const struct sheet_row *row,
                         enum column_role role)
{
    return header_cell(&t->header, row, role);
}

bool match_row_is_meant(const struct sheet_table *t, const struct sheet_row *row)
{
    const struct sheet_target *target = t->target;
    const struct game_layout *layout = &t->games.layout;

    if (!target->take_match || header_is_ours(&t->header))
        return false;
    return layout->is_league ||
           (target->is_team &&
            (target->is_team(target->context, cell(t, row, ROLE_WHITE), layout->names_home) ||
             target->is_team(target->context, cell(t, row, ROLE_BLACK), layout->names_home)));
}

static bool is_nobody(struct slice name)
{
    return bye_is_dashes(name) || bye_word_of(name) != BYE_WORD_NONE ||
           heading_is_one_of(
               name,
               "default|defaulted|forfeit|walkover|w/o|no player|no "
               "show|nobody|none|empty|vacant|kampflos|unbesetzt|nn|total|totals|gesamt|итого");
}

/* A board that both teams have left empty has only its number. */
static void read_players(struct sheet_table *t, const struct sheet_row *row,
                         struct match_report *report)
{
    report->is_board = header_has(&t->header, ROLE_HOME_PLAYER) &&
                       cell_to_ordinal(cell(t, row, ROLE_BOARD), &(int){0});
    for (enum colour side = WHITE; side <= BLACK; side++) {
        struct slice name = cell(t, row, ROLE_HOME_PLAYER + side);

        report->players[side] = is_nobody(name) ? (struct slice){0} : name_without_mark(name);
        report->is_board |= report->players[side].len != 0;
        cell_to_rating(cell(t, row, ROLE_WHITE_RATING + side), &report->ratings[side]);
    }
}

/* A card names its teams only beside its first board. False if the row has no two teams. */
static bool read_teams(struct sheet_table *t, const struct sheet_row *row,
                       struct match_report *report)
{
    struct buffer *kept = t->games.teams;
    bool goes_on = t->games.layout.is_league && header_has(&t->header, ROLE_HOME_PLAYER) &&
                   !cell(t, row, ROLE_WHITE).len && !cell(t, row, ROLE_BLACK).len;

    for (enum colour side = WHITE; side <= BLACK; side++) {
        if (!goes_on) {
            buffer_clear(&kept[side]);
            buffer_add(&kept[side], name_without_mark(cell(t, row, ROLE_WHITE + side)));
        }
        report->teams[side] = buffer_slice(&kept[side]);
    }
    if (goes_on && !report->round)
        report->round = t->games.last_round;
    t->games.last_round = report->round;
    return !is_nobody(report->teams[WHITE]) && !is_nobody(report->teams[BLACK]);
}

static bool read_result(struct sheet_table *t, const struct sheet_row *row,
                        struct match_report *report)
{
    if (report->is_board)
        return game_result_read(t, row, &report->game);
    return !game_result_is_date(t, row) &&
           match_outcome_parse(game_result_text(t, row), &report->outcome);
}

static void refuse_result(struct sheet_table *t, const struct sheet_row *row,
                          const struct match_report *report)
{
    const struct game_report game = {
        .players = {{report->players[WHITE]}, {report->players[BLACK]}}};

    if (report->is_board)
        game_result_refuse(t, row, &game);
    else if (game_result_is_date(t, row))
        sheet_table_report(t, SEVERITY_ERROR, FINDING_RESULT_IS_DATE, row->line,
                           MSG_MATCH_ROW_SCORE_IS_DATE, report->teams[WHITE], report->teams[BLACK]);
    else
        sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_RESULT, row->line,
                           MSG_MATCH_ROW_BAD_SCORE, report->teams[WHITE], report->teams[BLACK],
                           game_result_text(t, row));
}

static bool repeats_header(const struct sheet_table *t, const struct sheet_row *row)
{
    return slice_equal(cell(t, row, ROLE_WHITE),
                       header_heading(&t->header, t->header.columns[ROLE_WHITE]));
}

bool match_row_read(struct sheet_table *t, const struct sheet_row *row, bool accept_faults)
{
    struct game_report heading = {.source = REPORT_SHEET};
    struct match_report report = {.date = cell(t, row, ROLE_DATE),
                                  .venue = cell(t, row, ROLE_SITE),
                                  .names_home_team = t->games.layout.names_home,
                                  .origin = {t->target->input, row->line}};

    read_players(t, row, &report);

    bool has_result = read_result(t, row, &report);
    if (!accept_faults && (!has_result || repeats_header(t, row) || sheet_row_filled(row) < 2))
        return false;
    game_row_read_round(t, row, &heading);
    report.round = round_label_parse(heading.round).number;
    report.board = report.is_board ? game_row_board(t, row) : 0;
    report.date = report.date.len ? report.date : heading.event_date;
    if (!read_teams(t, row, &report)) {
        /* A team that rests has a row of its own in many fixture lists. */
        if (!has_result || report.is_board || report.outcome.kind)
            sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, row->line,
                               MSG_MATCH_ROW_NO_TEAMS);
        return true;
    }
    if (!has_result) {
        refuse_result(t, row, &report);
        report.outcome = (struct match_outcome){MATCH_UNPLAYED};
    }
    if (t->games.teams[WHITE].failed || t->games.teams[BLACK].failed || t->games.scratch.failed)
        sheet_table_out_of_memory(t, row->line);
    else
        t->stopped |= !t->target->take_match(t->target->context, &report);
    return true;
}
