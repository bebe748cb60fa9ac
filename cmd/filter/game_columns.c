#include "cmd/filter/game_columns.h"

void job_end_row(struct job *job)
{
    const struct reading *reading = job->reading;
    struct row *row = job->row;

    row_string(row, COLUMN_FILE, job->file);
    row_int(row, COLUMN_GAME, (int64_t)job->number);
    row_int(row, COLUMN_LINE, (int64_t)job->line);
    row_string(row, COLUMN_KIND, reading->game ? reading->game->name : "");
    row_text(row, COLUMN_ROUND, record_tag(job->record, "Round"));
    row_text(row, COLUMN_WHITE, record_tag(job->record, "White"));
    row_text(row, COLUMN_BLACK, record_tag(job->record, "Black"));
    row_string(row, COLUMN_RESULT, result_name(job->outcome.result));
    row_int(row, COLUMN_PLAYED, !job->outcome.forfeit);
    row_int(row, COLUMN_PLIES, (int64_t)reading->line.count);
    row_tags(row, record_look_up, job->record);
    row_end(row, job->out);
}
