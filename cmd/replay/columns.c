#include "cmd/replay/columns.h"

#include "cmd/filter/game_columns.h"
#include "formats/render/board/position_view.h"
#include "lib/base/array.h"

MESSAGE(MSG_REPLAY_HEADING, "{file}, game {number}: {kind}, {result}");
MESSAGE(MSG_REPLAY_HEADING_WITH_PLAYERS, "{file}, game {number}: {players}, {kind}, {result}");
MESSAGE(MSG_REPLAY_UNKNOWN_KIND, "an unknown game");
PLURAL_MESSAGE(MSG_REPLAY_POSITIONS, "{count} position of {games}",
               "{count:,} positions of {games}");

enum replay_column {
    COLUMN_PLY = GAME_COLUMN_COUNT,
    COLUMN_MOVE,
    COLUMN_FEN,
};

static const struct column columns[] = {
    GAME_COLUMNS,
    [COLUMN_PLY] = {"ply", COLUMN_NUMBER},
    [COLUMN_MOVE] = {"move"},
    [COLUMN_FEN] = {"fen"},
};

const struct tool_table replay_table = {
    .columns = columns,
    .column_count = ARRAY_LEN(columns),
    .is_per_game = true,
};

enum replay_count {
    COUNT_POSITIONS
};

void replay_add_rows(struct job *job, const struct replay_options *own, bool found, size_t ply)
{
    struct position_view shown;

    if (!found) {
        job_end_row(job);
        return;
    }
    position_view_seek(&shown, job->reading, own->choice.kind == CHOICE_ALL ? MIN(ply, 1) : ply);
    do {
        row_int(job->row, COLUMN_PLY, (int64_t)shown.cursor.ply);
        if (row_wants(job->row, COLUMN_MOVE))
            position_view_write_move(&shown, own->view.notation, row_cell(job->row, COLUMN_MOVE));
        if (row_wants(job->row, COLUMN_FEN))
            job->reading->game->ops->write_fen(&shown.cursor.position,
                                               row_cell(job->row, COLUMN_FEN));
        job_end_row(job);
        job_write_if_long(job);
        job->counts[COUNT_POSITIONS]++;
    } while (shown.cursor.ply < ply && position_view_step(&shown));
}

static void add_heading(struct job *job)
{
    const struct game *game = job->reading->game;
    const char *result = result_name(job->reading->recorded.result);
    struct buffer players = {0}, line = {0};
    struct message kind;

    if (game)
        message_set(&kind, MSG_VERBATIM, game->title);
    else
        message_set(&kind, MSG_REPLAY_UNKNOWN_KIND);
    position_view_write_players(job->record, &players);
    if (players.len)
        message_write(&line, job->catalogue, MSG_REPLAY_HEADING_WITH_PLAYERS, job->file,
                      job->number, &players, &kind, result);
    else
        message_write(&line, job->catalogue, MSG_REPLAY_HEADING, job->file, job->number, &kind,
                      result);
    style_add(job->out, job->options->colour, TEXT_STRONG, buffer_slice(&line));
    buffer_add_string(job->out, "\n\n");
    job->out->failed |= players.failed || line.failed;
    buffer_free(&players);
    buffer_free(&line);
}

static void add_fault(struct job *job)
{
    struct buffer line = {0};

    position_view_write_fault(job->reading, job->catalogue, &line);
    buffer_add_string(job->out, "   ");
    style_add(job->out, job->options->colour, TEXT_ERROR, buffer_slice(&line));
    buffer_add_string(job->out, "\n\n");
    job->out->failed |= line.failed;
    buffer_free(&line);
}

static void add_boards(struct job *job, const struct replay_options *own, size_t last)
{
    struct position_view shown;

    position_view_seek(&shown, job->reading, own->choice.kind == CHOICE_ALL ? 0 : last);
    do {
        position_view_write_text(&shown, &own->view, job->options->colour, job->out);
        job_write_if_long(job);
        job->counts[COUNT_POSITIONS]++;
    } while (shown.cursor.ply < last && position_view_step(&shown));
}

void replay_add_text(struct job *job, const struct replay_options *own, bool found, size_t ply)
{
    add_heading(job);
    if (found)
        add_boards(job, own, ply);
    if (!job->reading->sound && ply == job->reading->line.count)
        add_fault(job);
}

void replay_summarize(const struct filter_summary *summary, size_t game_count)
{
    summary_add(summary, MSG_REPLAY_POSITIONS, summary->counts[COUNT_POSITIONS],
                MESSAGE_OF(MSG_SUMMARY_GAMES, game_count));
}
