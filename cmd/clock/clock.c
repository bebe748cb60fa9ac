/* arbiter clock: runs both clocks under the time control, and finds the flag fall. */
#include "cmd/cli/tools.h"
#include "cmd/clock/columns.h"
#include "cmd/clock/options.h"
#include "formats/render/clock/clock_plot.h"

MESSAGE(
    MSG_CLOCK_TOO_MANY_PLOTS,
    "{games} games have times, but a picture holds at most {limit}; pick some with arbiter select");
MESSAGE(MSG_CLOCK_NOTHING_TO_PLOT, "no game has times to plot");

enum {
    MAX_PLOTS = 200
};

struct clock_run {
    struct run run;
    struct clock_options own;
    struct buffer plots;
    size_t plot_count;
};

static void clock_game(struct job *job, const void *arg)
{
    const struct clock_options *own = &((const struct clock_run *)arg)->own;
    struct timing *timing = job->state;

    if (!clock_check_run(timing, job->reading, &own->timing, &job->sink)) {
        job->failed = true;
        return;
    }
    clock_count(job, timing);
    if (job->row)
        clock_add_rows(job, timing, own->moves);
    else if (job->options->format != FORMAT_SVG)
        timing_write_tags(timing, job->edits);
    else if (clock_plot_has_data(timing))
        clock_plot_game(timing, job->reading, job->catalogue, job->note);
}

static void free_state(void *state)
{
    timing_free(state);
}

static bool collect_plot(const struct job_result *result, void *arg)
{
    struct clock_run *c = arg;

    if (result->note.len && c->plot_count++ < MAX_PLOTS)
        clock_plot_place(result->note, c->plot_count - 1, &c->plots);
    return false;
}

static void write_plots(struct clock_run *c)
{
    struct run *run = &c->run;
    struct buffer head = {0};

    if (c->plot_count > MAX_PLOTS) {
        sink_report(&run->sink, SEVERITY_FATAL, FINDING_LIMIT, (struct place){0},
                    MSG_CLOCK_TOO_MANY_PLOTS, c->plot_count, MAX_PLOTS);
        return;
    }
    if (c->plot_count == 0)
        sink_report(&run->sink, SEVERITY_WARNING, FINDING_BAD_CLOCK, (struct place){0},
                    MSG_CLOCK_NOTHING_TO_PLOT);
    clock_plot_begin(c->plot_count, run->catalogue, &head);
    clock_plot_end(&c->plots);
    if (run_flush(run, &head))
        run_flush(run, &c->plots);
    buffer_free(&head);
}

static const struct tool_table *table_for(const struct clock_options *own)
{
    if (own->moves)
        return &clock_move_table;
    return own->timing.has_now ? &clock_running_table : &clock_table;
}

static void clock_records(struct clock_run *c)
{
    bool plots = c->run.options.format == FORMAT_SVG;
    const struct filter filter = {
        .arg = c,
        .each = clock_game,
        .state_size = sizeof(struct timing),
        .state_free = free_state,
        .table = table_for(&c->own),
        .writes_nothing = plots,
        .writes_flag_tag = true,
        .collect = plots ? collect_plot : NULL,
        .summary = clock_summarize,
    };

    if (filter_run(&c->run, &filter) && plots)
        write_plots(c);
    buffer_free(&c->plots);
}

static int clock_main(int argc, char **argv)
{
    struct clock_run c = {0};

    if (run_start(&c.run, &clock_tool, argc, argv, &c.own) && clock_options_check(&c.own, &c.run))
        clock_records(&c);
    return (int)run_finish(&c.run);
}

MESSAGE(MSG_HELP_CLOCK, "run both clocks under the time control, and find the flag fall");

const struct tool clock_tool = {
    .name = "clock",
    .summary = MSG_HELP_CLOCK,
    .operands = "[FILE...]",
    .examples = "  arbiter clock round3.pgn\n"
                "  arbiter clock --control 15d+1d,cap --now 2026-09-12T14:30:00Z mail.pgn\n"
                "  arbiter clock --moves --to csv board4.pgn\n"
                "  arbiter clock board4.pgn -o board4.svg\n"
                "  arbiter validate rounds.zip | arbiter clock | arbiter adjudicate\n",
    .options = clock_option_table,
    .shared = SHARED_ALL,
    .formats = TABLE_FORMATS | FORMAT_BIT(FORMAT_RECORDS) | FORMAT_BIT(FORMAT_SVG),
    .piped_format = FORMAT_RECORDS,
    .run = clock_main,
};
