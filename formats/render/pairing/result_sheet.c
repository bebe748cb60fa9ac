#include "formats/render/pairing/result_sheet.h"

#include <stdio.h>
#include <stdlib.h>

#include "formats/render/table/xlsx_writer.h"
#include "lib/base/array.h"
#include "lib/event/boards.h"
#include "lib/event/reported/game_report.h"

static void write_heading(struct xlsx_writer *w, const struct event *event, int round)
{
    static const struct {
        const char *name;
        enum xlsx_style style;
    } columns[] = {
        {"round", XLSX_NUMBER_HEADING},    {"board", XLSX_NUMBER_HEADING},
        {"white_no", XLSX_NUMBER_HEADING}, {"white", XLSX_HEADING},
        {"result", XLSX_HEADING},          {"black_no", XLSX_NUMBER_HEADING},
        {"black", XLSX_HEADING},
    };
    const char *title = event->info[INFO_NAME];
    char name[32];

    snprintf(name, sizeof(name), "Round %d", round);
    xlsx_sheet(w, name);
    xlsx_text(w, slice_of(*title ? title : name), XLSX_TITLE);
    xlsx_end_row(w);
    xlsx_text(w, SLICE("Type 1-0, 0-1 or 1/2. A forfeit is +/-, -/+ or -/-."), XLSX_NOTE);
    xlsx_end_row(w);
    for (size_t i = 0; i < ARRAY_LEN(columns); i++)
        xlsx_text(w, slice_of(columns[i].name), columns[i].style);
    xlsx_end_row(w);
    xlsx_freeze(w);
}

static void write_board(struct xlsx_writer *w, const struct event *event, int round, size_t number,
                        struct board board)
{
    const struct player *white = event_player(event, board.white);
    const struct player *black = event_player(event, board.black);
    enum entry_kind kind = event_entry(event, white->number, round).kind;

    xlsx_number(w, round);
    xlsx_number(w, (double)number);
    xlsx_number(w, white->number);
    xlsx_text(w, slice_of(white->name), XLSX_PLAIN);
    if (black) {
        const char *result =
            entries_result_name(kind, event_entry(event, black->number, round).kind);

        xlsx_text(w, slice_of(kind == ENTRY_PENDING ? "" : result), XLSX_ENTRY);
        xlsx_number(w, black->number);
        xlsx_text(w, slice_of(black->name), XLSX_PLAIN);
    } else {
        xlsx_text(w, SLICE(""), XLSX_PLAIN);
        xlsx_text(w, SLICE(""), XLSX_PLAIN);
        xlsx_text(w, SLICE("bye"), XLSX_PLAIN);
    }
    xlsx_end_row(w);
}

bool result_sheet_write(const struct event *event, int first_round, int last_round,
                        struct buffer *out, struct finding *why)
{
    struct xlsx_writer *w = xlsx_new();
    bool complete = true;

    for (int round = first_round; round <= last_round && complete; round++) {
        size_t count = 0;
        struct board *boards = event_boards(event, round, &count);

        complete = boards != NULL;
        write_heading(w, event, round);
        for (size_t i = 0; boards && i < count; i++)
            write_board(w, event, round, i + 1, boards[i]);
        free(boards);
    }
    return xlsx_finish(w, out, why) && (complete || finding_out_of_memory(why));
}
