#include "formats/render/pairing/result_sheet.h"

#include "formats/render/pairing/pairing_list.h"
#include "lib/base/array.h"
#include "lib/event/reported/game_report.h"

MESSAGE(MSG_RESULT_SHEET_ROUND, "Round {round}");
MESSAGE(MSG_RESULT_SHEET_MATCH_HELP,
        "Type the score, such as 2.5-1.5. A forfeit is +/-, -/+ or -/-.");
MESSAGE(MSG_RESULT_SHEET_HELP, "Type 1-0, 0-1 or 1/2. A forfeit is +/-, -/+ or -/-.");

enum {
    SECTION,
    ROUND,
    BOARD,
    WHITE_NUMBER,
    WHITE_NAME,
    RESULT,
    BLACK_NUMBER,
    BLACK_NAME,
    GAME, /* these two only where boards have several games */
    STAGE,
    COLUMN_COUNT,
};

/* The sheet is read back, so neither its headings nor its cells are translated. */
static const struct column columns[COLUMN_COUNT] = {
    [SECTION] = {"section", .optional = true},
    [ROUND] = {"round", COLUMN_NUMBER},
    [BOARD] = {"board", COLUMN_NUMBER},
    [WHITE_NUMBER] = {"white_no", COLUMN_NUMBER},
    [WHITE_NAME] = {"white"},
    [RESULT] = {"result", .is_entry = true},
    [BLACK_NUMBER] = {"black_no", COLUMN_NUMBER},
    [BLACK_NAME] = {"black"},
    [GAME] = {"match_game", COLUMN_NUMBER},
    [STAGE] = {"match_stage"},
};

static void fill_row(const struct round_list *list, const struct round_list_line *line,
                     struct row *row)
{
    row_string(row, SECTION, list->event->info[INFO_SECTION]);
    row_int(row, ROUND, list->round);
    row_int(row, BOARD, line->board);
    row_int(row, WHITE_NUMBER, line->first->number);
    row_string(row, WHITE_NAME, line->first->name);
    if (!line->second) {
        row_string(row, BLACK_NAME, "bye");
        row_style(row, TEXT_FAINT);
        return;
    }

    enum entry_kind white = round_list_entry(list, line).kind;
    enum entry_kind black = line->game_number
                                ? line->game.game.kinds[BLACK]
                                : event_entry(list->event, line->second->number, list->round).kind;
    if (line->game_number)
        row_int(row, GAME, line->game_number);
    if (line->game.stage)
        row_string(row, STAGE,
                   stage_key(stages_get(&list->event->matches.stages, line->game.stage).kind));
    if (list->event->team_results)
        row_string(row, RESULT, round_list_result(list, line).text);
    else if (white != ENTRY_PENDING)
        row_string(row, RESULT, entries_result_name(white, black));
    row_int(row, BLACK_NUMBER, line->second->number);
    row_string(row, BLACK_NAME, line->second->name);
}

static void add_captions(struct document *document, const struct round_list *list)
{
    const char *event_name = list->event->info[INFO_NAME];

    document_start_sheet(document, MSG_RESULT_SHEET_ROUND, list->round);
    if (*event_name)
        document_add_caption(document, CAPTION_TITLE, MSG_VERBATIM, event_name);
    else
        document_add_caption(document, CAPTION_TITLE, MSG_RESULT_SHEET_ROUND, list->round);
    document_add_caption(document, CAPTION_SUBTITLE,
                         list->event->team_results ? MSG_RESULT_SHEET_MATCH_HELP
                                                   : MSG_RESULT_SHEET_HELP);
}

static void add_rows(struct table *table, const struct event *event, int round, struct buffer *out)
{
    struct round_list list = {event, round, LIST_BY_BOARD};
    struct row *row = row_new(table);

    if (row && round_list_fill(&list)) {
        for (size_t i = 0; i < list.line_count; i++) {
            fill_row(&list, &list.lines[i], row);
            table_add_row(table, row, out);
        }
    } else {
        out->failed = true;
    }
    round_list_free(&list);
    row_free(row);
}

/* One worksheet has all the sections that show the round. */
static void add_round(struct document *document, struct table *table,
                      const struct pairing_report *reports, size_t count, int round)
{
    bool has_sheet = false;

    for (const struct pairing_report *report = reports; report < reports + count; report++) {
        if (round < report->first_round || round > report->last_round)
            continue;
        if (!has_sheet)
            add_captions(document, &(struct round_list){report->event, round});
        has_sheet = true;
        add_rows(table, report->event, round, document->out);
    }
    if (has_sheet)
        table_finish(table, document->out);
}

bool result_sheet_write(const struct pairing_report *reports, size_t count, struct buffer *out,
                        struct finding *why)
{
    struct document document = {FORMAT_XLSX, reports->catalogue, .out = out};
    bool numbers_games = round_list_numbers_games(pairing_list_widest(reports, count)->event);
    struct column shown[COLUMN_COUNT];
    struct table_layout layout =
        document_table_layout(&document, shown, numbers_games ? COLUMN_COUNT : GAME);
    int last_round = 0;

    memcpy(shown, columns, sizeof(shown));
    shown[SECTION].optional = !reports->names_section;

    struct table *table = table_new(&layout, why);
    if (!table)
        return false;
    for (size_t i = 0; i < count; i++)
        last_round = MAX(last_round, reports[i].last_round);
    document_begin(&document);
    for (int round = 1; round <= last_round; round++)
        add_round(&document, table, reports, count, round);
    table_free(table);
    return document_end(&document, why);
}
