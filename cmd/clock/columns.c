#include "cmd/clock/columns.h"

#include "cmd/filter/game_columns.h"
#include "formats/render/clock/clock_text.h"
#include "lib/base/array.h"

MESSAGE(MSG_CLOCK_HEADING_WHITE_LEFT, "white left");
MESSAGE(MSG_CLOCK_HEADING_BLACK_LEFT, "black left");
MESSAGE(MSG_CLOCK_HEADING_CONTROL, "control");
MESSAGE(MSG_CLOCK_HEADING_FLAG, "flag");
MESSAGE(MSG_CLOCK_HEADING_SHOWS, "shows");
MESSAGE(MSG_CLOCK_HEADING_MOVE, "move");
MESSAGE(MSG_CLOCK_LATE, "late");
MESSAGE(MSG_CLOCK_NO_FLAG, ": no flag fell");
PLURAL_MESSAGE(MSG_CLOCK_FLAGS, ": {count} flag fell", ": {count:,} flags fell");
PLURAL_MESSAGE(MSG_CLOCK_UNTIMED, ", {count} has no times", ", {count:,} have no times");
PLURAL_MESSAGE(MSG_CLOCK_UNEXPLAINED, ", {count} has times that no known control explains",
               ", {count:,} have times that no known control explains");

enum clock_column {
    COLUMN_CONTROL = GAME_COLUMN_COUNT,
    COLUMN_WHITE_LEFT,
    COLUMN_BLACK_LEFT,
    COLUMN_FLAG,
    COLUMN_FLAG_PLY,
    COLUMN_READ_AS,
    COLUMN_CLASS,
    COLUMN_FLAG_MOVE,
    COLUMN_EVIDENCE,
    COLUMN_RUNNING,
    COLUMN_RUNNING_LEFT,
    COLUMN_DEADLINE,
    /* These are for --moves only. */
    COLUMN_PLY,
    COLUMN_MOVE,
    COLUMN_SPENT,
    COLUMN_LEFT,
    COLUMN_NUMBERED,
    COLUMN_PLAYER,
    COLUMN_LATE,
};

static const struct column columns[] = {
    GAME_COLUMNS,
    [COLUMN_CONTROL] = {"control"},
    [COLUMN_WHITE_LEFT] = {"white_left", COLUMN_NUMBER, .heading = MSG_CLOCK_HEADING_WHITE_LEFT},
    [COLUMN_BLACK_LEFT] = {"black_left", COLUMN_NUMBER, .heading = MSG_CLOCK_HEADING_BLACK_LEFT},
    [COLUMN_FLAG] = {"flag"},
    [COLUMN_FLAG_PLY] = {"flag_ply", COLUMN_NUMBER},
    [COLUMN_READ_AS] = {"read_as", .optional = true, .heading = MSG_CLOCK_HEADING_CONTROL},
    [COLUMN_CLASS] = {"class", .optional = true},
    [COLUMN_FLAG_MOVE] = {"flag_move", .optional = true, .heading = MSG_CLOCK_HEADING_FLAG},
    [COLUMN_EVIDENCE] = {"evidence", .optional = true},
    [COLUMN_RUNNING] = {"running", .optional = true},
    [COLUMN_RUNNING_LEFT] = {"running_left", COLUMN_NUMBER, .optional = true,
                             .heading = MSG_CLOCK_HEADING_SHOWS},
    [COLUMN_DEADLINE] = {"deadline", .optional = true},
    [COLUMN_PLY] = {"ply", COLUMN_NUMBER},
    [COLUMN_MOVE] = {"move"},
    [COLUMN_SPENT] = {"spent", COLUMN_NUMBER},
    [COLUMN_LEFT] = {"left", COLUMN_NUMBER},
    [COLUMN_NUMBERED] = {"numbered", .optional = true, .heading = MSG_CLOCK_HEADING_MOVE},
    [COLUMN_PLAYER] = {"player", .optional = true},
    [COLUMN_LATE] = {"late", .optional = true, .heading = MSG_CLOCK_HEADING_FLAG},
};

#define REPORT_FIELDS "game,white,black,read_as,class,white_left,black_left,flag_move"

const struct tool_table clock_table = {
    .columns = columns,
    .column_count = COLUMN_PLY,
    .text_fields = REPORT_FIELDS,
    .is_per_game = true,
};

const struct tool_table clock_running_table = {
    .columns = columns,
    .column_count = COLUMN_PLY,
    .text_fields = REPORT_FIELDS ",running,running_left,deadline",
    .is_per_game = true,
};

const struct tool_table clock_move_table = {
    .columns = columns,
    .column_count = ARRAY_LEN(columns),
    .fields = "file,game,line,kind,round,white,black,result,played,plies,ply,move,spent,left",
    .text_fields = "game,ply,numbered,spent,left,late",
    .is_per_game = true,
};

/* Seconds for scripts; a clock's face for people. */
static void put_time(const struct job *job, size_t column, int64_t ms)
{
    if (ms == TIME_UNKNOWN || !row_wants(job->row, column))
        return;
    if (job->options->format == FORMAT_TEXT)
        clock_text_time(ms, job->catalogue, row_cell(job->row, column));
    else
        row_decimal(job->row, column, ms, TIME_DECIMALS);
}

static void put_running(const struct job *job, const struct running_clock *running)
{
    row_string(job->row, COLUMN_RUNNING, colour_name(running->player));
    put_time(job, COLUMN_RUNNING_LEFT, running->left_ms);
    if (running->deadline_ms != TIME_UNKNOWN)
        instant_write(running->deadline_ms, row_cell(job->row, COLUMN_DEADLINE));
}

static void put_game(const struct job *job, const struct timing *timing, struct slice flag_move)
{
    struct row *row = job->row;
    const struct catalogue *catalogue =
        job->options->format == FORMAT_TEXT ? job->catalogue : &catalogue_english;

    if (row_wants(row, COLUMN_CONTROL))
        clock_text_written_control(timing, catalogue, row_cell(row, COLUMN_CONTROL));
    if (row_wants(row, COLUMN_READ_AS))
        clock_text_read_control(timing, catalogue, row_cell(row, COLUMN_READ_AS));
    if (row_wants(row, COLUMN_CLASS))
        message_write(row_cell(row, COLUMN_CLASS), catalogue,
                      speed_class_word(timing_class(timing, job->reading)));
    put_time(job, COLUMN_WHITE_LEFT, timing->audit.left_ms[WHITE]);
    put_time(job, COLUMN_BLACK_LEFT, timing->audit.left_ms[BLACK]);
    if (timing->audit.running.known)
        put_running(job, &timing->audit.running);
    if (!timing->flag.ply)
        return;
    row_string(row, COLUMN_FLAG, flag_side_name(timing->flag));
    row_int(row, COLUMN_FLAG_PLY, (int64_t)timing->flag.ply);
    row_string(row, COLUMN_EVIDENCE, flag_source_name(timing->flag_source));
    row_text(row, COLUMN_FLAG_MOVE, flag_move);
}

static void put_move(const struct job *job, const struct timing *timing,
                     const struct line_cursor *cursor)
{
    static const size_t spelled[] = {COLUMN_MOVE, COLUMN_NUMBERED};
    const struct position *before = &cursor->position;
    size_t ply = cursor->ply + 1;
    struct move_time time = clock_audit_move(&timing->audit, ply);

    row_int(job->row, COLUMN_PLY, (int64_t)ply);
    for (size_t i = 0; i < ARRAY_LEN(spelled); i++) {
        if (!row_wants(job->row, spelled[i]))
            continue;

        struct buffer *cell = row_cell(job->row, spelled[i]);

        if (spelled[i] == COLUMN_NUMBERED)
            position_write_number(before, cell);
        before->game->ops->write_move(before, cursor->line->moves[cursor->ply],
                                      (struct notation){0}, cell);
    }
    row_string(job->row, COLUMN_PLAYER, colour_name(position_turn(before).player));
    put_time(job, COLUMN_SPENT, time.spent_ms);
    put_time(job, COLUMN_LEFT, time.left_ms);
    if (ply == timing->flag.ply) {
        row_message(job->row, COLUMN_LATE, MSG_CLOCK_LATE);
        row_style(job->row, TEXT_WARNING);
    }
}

void clock_add_rows(struct job *job, const struct timing *timing, bool by_move)
{
    const struct line *line = &job->reading->line;
    struct buffer flag_move = {0};
    struct line_cursor cursor;

    if (timing->flag.ply && row_wants(job->row, COLUMN_FLAG_MOVE))
        clock_text_flag(timing, job->reading, job->catalogue, &flag_move);
    if (by_move && line->count) {
        for (line_seek(&cursor, line, 0); cursor.ply < line->count; line_step(&cursor)) {
            put_game(job, timing, buffer_slice(&flag_move));
            put_move(job, timing, &cursor);
            job_end_row(job);
            job_write_if_long(job);
        }
    } else {
        put_game(job, timing, buffer_slice(&flag_move));
        if (timing->flag.ply)
            row_style(job->row, TEXT_WARNING);
        job_end_row(job);
    }
    job->out->failed |= flag_move.failed;
    buffer_free(&flag_move);
}

enum clock_count {
    COUNT_FLAGS,
    COUNT_UNTIMED,
    COUNT_UNEXPLAINED,
};

void clock_count(struct job *job, const struct timing *timing)
{
    job->counts[COUNT_FLAGS] += timing->flag.ply > 0;
    job->counts[COUNT_UNTIMED] += !timing->timeline.stamps;
    job->counts[COUNT_UNEXPLAINED] += timing->timeline.stamps && !timing->audit.conclusive;
}

void clock_summarize(const struct filter_summary *summary, void *arg)
{
    const size_t *counts = summary->counts;

    (void)arg;
    if (summary->rules.len)
        summary_add(summary, MSG_SUMMARY_GAMES_UNDER_RULES, summary->games, &summary->rules);
    else
        summary_add(summary, MSG_SUMMARY_GAMES, summary->games);
    if (counts[COUNT_FLAGS])
        summary_add(summary, MSG_CLOCK_FLAGS, counts[COUNT_FLAGS]);
    else
        summary_add(summary, MSG_CLOCK_NO_FLAG);
    if (counts[COUNT_UNTIMED])
        summary_add(summary, MSG_CLOCK_UNTIMED, counts[COUNT_UNTIMED]);
    if (counts[COUNT_UNEXPLAINED])
        summary_add(summary, MSG_CLOCK_UNEXPLAINED, counts[COUNT_UNEXPLAINED]);
}
