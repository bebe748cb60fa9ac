/* arbiter clock: runs both clocks under the time control, and finds the flag fall. */
#include "cmd/cli/now_option.h"
#include "cmd/filter/filter.h"
#include "cmd/filter/timing_state.h"
#include "cmd/service/adjudicate/clock_check.h"
#include "formats/render/clock/clock_plot.h"
#include "formats/render/clock/clock_text.h"
#include "lib/base/array.h"

extern const struct tool clock_tool;

enum {
    MAX_PLOTS = 200
};

struct clock_options {
    bool moves;
    struct clock_check_options timing;
    struct buffer plots;
    size_t clock_plot_count;
};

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

#define OWN(column) [(column)-GAME_COLUMN_COUNT]

static const struct column columns[] = {
    OWN(COLUMN_CONTROL) = {"control"},
    OWN(COLUMN_WHITE_LEFT) = {"white_left", COLUMN_NUMBER, .title = "white left"},
    OWN(COLUMN_BLACK_LEFT) = {"black_left", COLUMN_NUMBER, .title = "black left"},
    OWN(COLUMN_FLAG) = {"flag"},
    OWN(COLUMN_FLAG_PLY) = {"flag_ply", COLUMN_NUMBER},
    OWN(COLUMN_READ_AS) = {"read_as", .optional = true, .title = "control"},
    OWN(COLUMN_CLASS) = {"class", .optional = true},
    OWN(COLUMN_FLAG_MOVE) = {"flag_move", .optional = true, .title = "flag"},
    OWN(COLUMN_EVIDENCE) = {"evidence", .optional = true},
    OWN(COLUMN_RUNNING) = {"running", .optional = true},
    OWN(COLUMN_RUNNING_LEFT) = {"running_left", COLUMN_NUMBER, .optional = true, .title = "shows"},
    OWN(COLUMN_DEADLINE) = {"deadline", .optional = true},
    OWN(COLUMN_PLY) = {"ply", COLUMN_NUMBER},
    OWN(COLUMN_MOVE) = {"move"},
    OWN(COLUMN_SPENT) = {"spent", COLUMN_NUMBER},
    OWN(COLUMN_LEFT) = {"left", COLUMN_NUMBER},
    OWN(COLUMN_NUMBERED) = {"numbered", .optional = true, .title = "move"},
    OWN(COLUMN_PLAYER) = {"player", .optional = true},
    OWN(COLUMN_LATE) = {"late", .optional = true, .title = "flag"},
};

#define REPORT_FIELDS "game,white,black,read_as,class,white_left,black_left,flag_move"

enum clock_count {
    COUNT_FLAGS,
    COUNT_UNTIMED,
    COUNT_UNDECIDED,
};

/* Seconds for scripts; a clock's face for people. */
static void put_time(const struct job *job, size_t column, int64_t ms)
{
    if (ms == TIME_UNKNOWN || !row_wants(job->row, column))
        return;
    if (job->options->format == FORMAT_TEXT)
        clock_text_time(ms, row_cell(job->row, column));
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

    if (row_wants(row, COLUMN_CONTROL))
        clock_text_written_control(timing, row_cell(row, COLUMN_CONTROL));
    if (row_wants(row, COLUMN_READ_AS))
        clock_text_read_control(timing, row_cell(row, COLUMN_READ_AS));
    if (row_wants(row, COLUMN_CLASS))
        row_string(row, COLUMN_CLASS, timing_class(timing, job->reading));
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
        row_string(job->row, COLUMN_LATE, "late");
        row_style(job->row, TEXT_WARNING);
    }
}

/* A game with no moves has one row, also under --moves. */
static void add_rows(struct job *job, const struct timing *timing, bool by_move)
{
    const struct line *line = &job->reading->line;
    struct buffer flag_move = {0};
    struct line_cursor cursor;

    if (timing->flag.ply && row_wants(job->row, COLUMN_FLAG_MOVE))
        clock_text_flag(timing, job->reading, &flag_move);
    if (by_move && line->count) {
        for (line_seek(&cursor, line, 0); cursor.ply < line->count; line_step(&cursor)) {
            put_game(job, timing, buffer_slice(&flag_move));
            put_move(job, timing, &cursor);
            job_end_row(job);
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

static void clock_game(struct job *job, const void *arg)
{
    const struct clock_options *own = arg;
    struct timing *timing = job->state;

    if (!clock_check_run(timing, job->reading, &own->timing, &job->sink)) {
        job->out->failed = true;
        return;
    }
    job->counts[COUNT_FLAGS] += timing->flag.ply > 0;
    job->counts[COUNT_UNTIMED] += !timing->timeline.stamps;
    job->counts[COUNT_UNDECIDED] += timing->timeline.stamps && !timing->audit.conclusive;
    if (job->options->format == FORMAT_SVG) {
        if (clock_plot_has_data(timing))
            clock_plot_game(timing, job->reading, job->note);
    } else if (job->row) {
        add_rows(job, timing, own->moves);
    } else {
        timing_write_tags(timing, job->edits);
    }
}

static void summarize(const struct filter_totals *totals, struct buffer *out, void *arg)
{
    const size_t *counts = totals->counts;

    (void)arg;
    style_add_count(out, totals->games, "game", "games");
    if (totals->rules.len)
        buffer_printf(out, " under %.*s", SLICE_ARG(buffer_slice(&totals->rules)));
    buffer_add_string(out, counts[COUNT_FLAGS] ? ": " : ": no flag fell");
    if (counts[COUNT_FLAGS])
        style_add_count(out, counts[COUNT_FLAGS], "flag fell", "flags fell");
    if (counts[COUNT_UNTIMED]) {
        buffer_add_string(out, ", ");
        style_add_count(out, counts[COUNT_UNTIMED], "has no times", "have no times");
    }
    if (counts[COUNT_UNDECIDED]) {
        buffer_add_string(out, ", ");
        style_add_count(out, counts[COUNT_UNDECIDED], "has times that no known control explains",
                        "have times that no known control explains");
    }
}

static bool collect_plot(const struct job_result *result, void *arg)
{
    struct clock_options *own = arg;

    if (result->note.len && own->clock_plot_count++ < MAX_PLOTS)
        clock_plot_place(result->note, own->clock_plot_count - 1, &own->plots);
    return false;
}

static void clock_plot_games(struct run *run, struct filter filter, struct clock_options *own)
{
    struct buffer head = {0};

    filter.collect = collect_plot;
    filter.writes_nothing = true;
    if (!filter_run(run, &filter))
        return;
    if (own->clock_plot_count > MAX_PLOTS) {
        legacy_run_say(
            run, SEVERITY_FATAL, FINDING_LIMIT, NULL,
            "%zu games have times, but a picture holds at most %d; pick some with arbiter select",
            own->clock_plot_count, MAX_PLOTS);
        return;
    }
    if (own->clock_plot_count == 0)
        legacy_run_say(run, SEVERITY_WARNING, FINDING_BAD_CLOCK, NULL, "no game has times to plot");
    clock_plot_begin(own->clock_plot_count, &head);
    clock_plot_end(&own->plots);
    if (run_flush(run, &head))
        run_flush(run, &own->plots);
    buffer_free(&head);
}

static void list_games(struct run *run, struct filter filter, const struct clock_options *own)
{
    filter.columns = columns;
    filter.summary = summarize;
    if (own->moves) {
        filter.column_count = ARRAY_LEN(columns);
        filter.fields =
            "file,game,line,kind,round,white,black,result,played,plies,ply,move,spent,left";
        filter.text_fields = "game,ply,numbered,spent,left,late";
    } else {
        filter.column_count = COLUMN_PLY - GAME_COLUMN_COUNT;
        filter.text_fields =
            own->timing.has_now ? REPORT_FIELDS ",running,running_left,deadline" : REPORT_FIELDS;
    }
    filter_run(run, &filter);
}

/* --moves asks for a table, also in a pipe. */
static bool options_agree(struct run *run, const struct clock_options *own)
{
    struct options *options = &run->options;
    enum format named;

    if (!own->moves || (FORMAT_BIT(options->format) & TABLE_FORMATS) ||
        options->format == FORMAT_SVG)
        return true;

    const char *extension = options->output ? strrchr(options->output, '.') : NULL;

    if (options->to || (extension && format_parse(slice_of(extension + 1), &named)))
        return legacy_run_usage_error(run,
                                      "--moves makes a table: use --to text, tsv, csv or json");
    options->format = FORMAT_TEXT;
    return true;
}

static int clock_main(int argc, char **argv)
{
    struct clock_options own = {0};
    const struct filter filter = {
        .arg = &own,
        .each = clock_game,
        .state_new = timing_state_new,
        .state_free = timing_state_free,
    };
    struct run run;

    if (run_start(&run, &clock_tool, argc, argv, &own) && options_agree(&run, &own)) {
        own.timing.control = run.options.control;
        if (run.options.format == FORMAT_SVG)
            clock_plot_games(&run, filter, &own);
        else
            list_games(&run, filter, &own);
    }
    buffer_free(&own.plots);
    return (int)run_finish(&run);
}

static const struct cli_option option_table[] = {
    {"moves", NULL, "a row for each half-move, with the time spent and left", cli_flag,
     offsetof(struct clock_options, moves)},
    {"now", "TIME", "judge the clocks of games in progress as of TIME", cli_now,
     offsetof(struct clock_options, timing)},
    {0},
};

const struct tool clock_tool = {
    .name = "clock",
    .summary = "run both clocks under the time control, and find the flag fall",
    .operands = "[FILE...]",
    .examples = "  arbiter clock round3.pgn\n"
                "  arbiter clock --control 15d+1d,cap --now 2026-09-12T14:30:00Z mail.pgn\n"
                "  arbiter clock --moves --to csv board4.pgn\n"
                "  arbiter clock board4.pgn -o board4.svg\n"
                "  arbiter validate rounds.zip | arbiter clock | arbiter adjudicate\n",
    .options = option_table,
    .shared = SHARED_ALL,
    .formats = TABLE_FORMATS | FORMAT_BIT(FORMAT_RECORDS) | FORMAT_BIT(FORMAT_SVG),
    .piped_format = FORMAT_RECORDS,
    .run = clock_main,
};
