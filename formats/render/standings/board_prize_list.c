#include "formats/render/standings/board_prize_list.h"

#include <stdlib.h>

#include "formats/render/table/document.h"
#include "lib/base/array.h"

MESSAGE(MSG_PRIZES_BOARD_HEADING, "Board");
MESSAGE(MSG_PRIZES_RANK_HEADING, "Rank");
MESSAGE(MSG_PRIZES_NAME_HEADING, "Name");
MESSAGE(MSG_PRIZES_TEAM_HEADING, "Team");
MESSAGE(MSG_PRIZES_RATING_HEADING, "Rating");
MESSAGE(MSG_PRIZES_GAMES_HEADING, "Games");
MESSAGE(MSG_PRIZES_POINTS_HEADING, "Points");
MESSAGE(MSG_PRIZES_PERCENT_HEADING, "%");
MESSAGE(MSG_PRIZES_PERFORMANCE_HEADING, "Perf");
MESSAGE(MSG_PRIZES_SHEET, "Board prizes");
MESSAGE(MSG_PRIZES_EVENT, "{event} – ");
MESSAGE(MSG_PRIZES_BY_PERCENTAGE, "Board prizes by percentage");
MESSAGE(MSG_PRIZES_BY_PERFORMANCE, "Board prizes by performance");
MESSAGE(MSG_PRIZES_PERFORMANCE_LEGEND,
        "Perf: performance against the rated opponents, if there were at least {count}");
MESSAGE(MSG_PRIZES_BY_SQUAD, "A player's board is their place in the squad");
MESSAGE(MSG_PRIZES_BY_MOST_PLAYED, "A player's board is the one on which they played most");
PLURAL_MESSAGE(MSG_PRIZES_UNRATED_LEFT_OUT,
               "; {count} player with fewer than {games} rated opponents is left out",
               "; {count:,} players with fewer than {games} rated opponents are left out");
PLURAL_MESSAGE(MSG_PRIZES_LEFT_OUT, "; {count} player with fewer than {games} games is left out",
               "; {count:,} players with fewer than {games} games are left out");

enum {
    BOARD,
    RANK,
    NAME,
    TEAM,
    RATING,
    GAMES,
    POINTS,
    PERCENT,
    PERFORMANCE,
    SECTION,
};

static const struct column columns[] = {
    [BOARD] = {"board", COLUMN_NUMBER, .heading = MSG_PRIZES_BOARD_HEADING},
    [RANK] = {"rank", COLUMN_NUMBER, .heading = MSG_PRIZES_RANK_HEADING},
    [NAME] = {"name", COLUMN_TEXT, .heading = MSG_PRIZES_NAME_HEADING},
    [TEAM] = {"team", COLUMN_TEXT, .heading = MSG_PRIZES_TEAM_HEADING},
    [RATING] = {"rating", COLUMN_NUMBER, .heading = MSG_PRIZES_RATING_HEADING},
    [GAMES] = {"games", COLUMN_NUMBER, .heading = MSG_PRIZES_GAMES_HEADING},
    [POINTS] = {"points", COLUMN_NUMBER, .heading = MSG_PRIZES_POINTS_HEADING},
    [PERCENT] = {"percent", COLUMN_NUMBER, .heading = MSG_PRIZES_PERCENT_HEADING},
    [PERFORMANCE] = {"performance", COLUMN_NUMBER, .heading = MSG_PRIZES_PERFORMANCE_HEADING},
    [SECTION] = {"section", COLUMN_TEXT, .optional = true},
};

static void fill_row(struct row *row, const struct board_placing *placing)
{
    row_int(row, BOARD, placing->board);
    row_int(row, RANK, placing->rank);
    row_string(row, NAME, placing->player->name);
    row_string(row, TEAM, placing->team);
    if (placing->player->rating)
        row_int(row, RATING, placing->player->rating);
    row_int(row, GAMES, placing->games);
    row_decimal(row, POINTS, placing->points, POINTS_DECIMALS);
    row_decimal(row, PERCENT, placing->permille, 1);
    if (placing->performance)
        row_int(row, PERFORMANCE, placing->performance);
    if (placing->rank == 1)
        row_style(row, TEXT_STRONG);
}

static void add_section(struct document *document, struct table *table,
                        const struct section *section, const struct board_prize_rules *rules)
{
    const char *name = *section->label ? section->label : section->name;
    struct board_prizes prizes;
    struct row *row = row_new(table);

    document->out->failed |= !board_prizes_find(&prizes, section, rules) || !row;
    document_start_sheet(document, MSG_PRIZES_SHEET);
    if (*name)
        document_append(document, MSG_PRIZES_EVENT, name);
    document_append(document, rules->measure == PRIZE_BY_PERFORMANCE ? MSG_PRIZES_BY_PERFORMANCE
                                                                     : MSG_PRIZES_BY_PERCENTAGE);
    document_end_caption(document, CAPTION_TITLE);
    for (size_t i = 0; row && i < prizes.count; i++) {
        fill_row(row, &prizes.items[i]);
        row_string(row, SECTION, section->label);
        table_add_row(table, row, document->out);
    }
    table_finish(table, document->out);
    document_add_caption(document, CAPTION_LEGEND, MSG_PRIZES_PERFORMANCE_LEGEND,
                         MAX(rules->fewest_games, 1));
    document_append(document,
                    prizes.goes_by_squads ? MSG_PRIZES_BY_SQUAD : MSG_PRIZES_BY_MOST_PLAYED);
    if (prizes.left_out)
        document_append(document,
                        rules->measure == PRIZE_BY_PERFORMANCE ? MSG_PRIZES_UNRATED_LEFT_OUT
                                                               : MSG_PRIZES_LEFT_OUT,
                        prizes.left_out, MAX(rules->fewest_games, 1));
    document_end_caption(document, CAPTION_SUMMARY);
    free(prizes.items);
    row_free(row);
}

bool board_prizes_write(const struct standings_report *report,
                        const struct board_prize_rules *rules, struct buffer *out,
                        struct finding *why)
{
    struct document document = {report->format, report->catalogue, report->colour, out};
    struct table_layout layout = document_table_layout(&document, columns, ARRAY_LEN(columns));
    struct buffer title = {0};

    layout.fields = report->fields;
    layout.hides_empty = !report->fields;

    struct table *table = table_new(&layout, why);
    if (!table)
        return false;
    message_write(&title, report->catalogue, MSG_PRIZES_SHEET);
    document.title = buffer_slice(&title);
    document_begin(&document);
    for (size_t i = 0; i < report->standings->count; i++)
        add_section(&document, table, report->standings->tables[i].section, rules);
    table_free(table);

    bool ok = document_end(&document, why);
    buffer_free(&title);
    return ok;
}
