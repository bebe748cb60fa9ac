/* Reads the columns that make a list one of squads or of line-ups: team, board and round. */
#include "formats/sheet/list_cells.h"
#include "formats/sheet/table.h"

MESSAGE(MSG_SHEET_BAD_BOARD, "{name}: '{text}' is no board, so the player is a reserve");
MESSAGE(MSG_SHEET_TEAM_FROM_ABOVE,
        "a later board without a team is taken for the team above, here and further on");
MESSAGE(MSG_SHEET_BAD_LINEUP_ROUND, "{name}: '{text}' is no round");

void list_squads_settle(struct sheet_table *t)
{
    struct sheet_header *h = &t->header;

    /* Beside "Club" or "School", it is "Team" that names the team. */
    for (size_t column = 0;
         column < h->width && header_has(h, ROLE_CLUB) && !h->of[h->columns[ROLE_CLUB]].choice;
         column++)
        if (header_meaning(h, column) == ROLE_CLUB &&
            heading_is_one_of(
                header_heading(h, column),
                "team|team name|команда|mannschaft|équipe|equipo|equipe|squadra|drużyna"))
            h->columns[ROLE_CLUB] = column;
    header_account_for(h, h->columns[ROLE_BOARD]);
    header_account_for(h, h->columns[ROLE_ROUND]);
}

static bool says_reserve(struct slice text)
{
    struct slice word = slice_run(&text, ascii_is_digit, false);

    return heading_is_one_of(
        word,
        "r|res|reserve|sub|substitute|e|ersatz|з|зап|запасной|запас|remplaçant|suplente|reserva");
}

void list_squads_read(struct sheet_table *t)
{
    bool has_noted = false;

    for (size_t row = 0; row < t->list.row_count; row++) {
        struct player *player = &t->target->players->players[t->list.rows[row].player];
        struct slice board = player_list_cell(&t->list, row, t->header.columns[ROLE_BOARD]);
        struct slice round = player_list_cell(&t->list, row, t->header.columns[ROLE_ROUND]);

        if (!cell_to_ordinal(board, &player->list_board) && !cell_says_none(board) &&
            !says_reserve(board))
            sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, player->list_line,
                               MSG_SHEET_BAD_BOARD, player->name, board);
        /* Merged cells leave the team's name only beside its first player. */
        if (row && !*player->club && !cell_says_none(board) && player->list_board != 1 &&
            *player[-1].club) {
            player->club = player[-1].club;
            if (!has_noted)
                sheet_table_report(t, SEVERITY_NOTE, FINDING_EVENT_NOTE, player->list_line,
                                   MSG_SHEET_TEAM_FROM_ABOVE);
            has_noted = true;
        }
        player->list_round = round_label_parse(round).number;
        if (round.len && !player->list_round)
            sheet_table_report(t, SEVERITY_FATAL, FINDING_BAD_SHEET, player->list_line,
                               MSG_SHEET_BAD_LINEUP_ROUND, player->name, round);
    }
}
