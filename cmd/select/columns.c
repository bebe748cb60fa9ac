#include "cmd/select/columns.h"

#include "cmd/filter/game_columns.h"
#include "formats/record/export/movetext.h"
#include "lib/base/array.h"

PLURAL_MESSAGE(MSG_SELECT_KEPT, ": {count} selected", ": {count:,} selected");
PLURAL_MESSAGE(MSG_SELECT_DUPLICATES, ", {count} duplicate dropped",
               ", {count:,} duplicates dropped");

enum select_column {
    COLUMN_MOVES = GAME_COLUMN_COUNT
};

static const struct column columns[] = {
    GAME_COLUMNS,
    [COLUMN_MOVES] = {"moves", .optional = true},
};

const struct tool_table select_table = {
    .columns = columns,
    .column_count = ARRAY_LEN(columns),
    .text_fields = "game,Event,Date,round,white,black,result,plies",
    .is_per_game = true,
};

void select_add_row(struct job *job)
{
    if (row_wants(job->row, COLUMN_MOVES))
        movetext_write_main_line(&job->reading->line, (struct notation){0},
                                 row_cell(job->row, COLUMN_MOVES));
    job_end_row(job);
}

void select_summarize(const struct filter_summary *summary, const struct selection *selection)
{
    summary_add(summary, MSG_SUMMARY_GAMES, summary->games);
    summary_add(summary, MSG_SELECT_KEPT, selection->kept_count);
    if (selection->unique && !selection_keeps_duplicates(selection))
        summary_add(summary, MSG_SELECT_DUPLICATES, selection->duplicate_count);
}
