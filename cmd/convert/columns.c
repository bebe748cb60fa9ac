#include "cmd/convert/columns.h"

#include "cmd/filter/game_columns.h"
#include "formats/record/export/movetext.h"
#include "lib/base/array.h"

PLURAL_MESSAGE(MSG_CONVERT_UNSOUND, "; {count} is unsound, and keeps its moves as written",
               "; {count:,} are unsound, and keep their moves as written");

enum convert_column {
    COLUMN_MOVES = GAME_COLUMN_COUNT,
    COLUMN_START_FEN,
    COLUMN_FINAL_FEN,
};

static const struct column columns[] = {
    GAME_COLUMNS,
    [COLUMN_MOVES] = {"moves"},
    [COLUMN_START_FEN] = {"start_fen"},
    [COLUMN_FINAL_FEN] = {"final_fen"},
};

const struct tool_table convert_table = {
    .columns = columns,
    .column_count = ARRAY_LEN(columns),
    .is_per_game = true,
};

void convert_add_row(struct job *job, struct notation notation)
{
    const struct line *line = &job->reading->line;

    if (row_wants(job->row, COLUMN_MOVES))
        movetext_write_main_line(line, notation, row_cell(job->row, COLUMN_MOVES));
    if (job->reading->has_line) {
        line->start.game->ops->write_fen(&line->start, row_cell(job->row, COLUMN_START_FEN));
        line->start.game->ops->write_fen(&line->end, row_cell(job->row, COLUMN_FINAL_FEN));
    }
    job_end_row(job);
}

void convert_add_text(struct job *job, struct slice record)
{
    for (struct slice line; record.len && slice_split(&record, '\n', &line);) {
        style_add(job->out, job->options->colour, slice_starts(line, "[") ? TEXT_FAINT : TEXT_PLAIN,
                  line);
        buffer_add_char(job->out, '\n');
    }
}

enum convert_count {
    COUNT_UNSOUND
};

void convert_count(struct job *job)
{
    job->counts[COUNT_UNSOUND] += !job->reading->sound;
}

void convert_summarize(const struct filter_summary *summary, void *arg)
{
    (void)arg;
    summary_add(summary, MSG_SUMMARY_GAMES, summary->games);
    if (summary->counts[COUNT_UNSOUND])
        summary_add(summary, MSG_CONVERT_UNSOUND, summary->counts[COUNT_UNSOUND]);
}
