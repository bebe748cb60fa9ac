/* arbiter select: keeps the games that match, and drops duplicates. */
#include "cmd/cli/tools.h"
#include "cmd/select/columns.h"
#include "cmd/select/options.h"

struct select_run {
    struct run run;
    struct select_options own;
};

static void select_game(struct job *job, const void *arg)
{
    const struct select_run *s = arg;

    if (!selection_test(&s->own.selection, job->state, job->reading, job->note))
        job->record_output = RECORD_DROPPED;
    else if (job->row)
        select_add_row(job);
}

static void free_state(void *state)
{
    selection_tester_free(state);
}

static bool keep_game(const struct job_result *result, void *arg)
{
    struct select_run *s = arg;
    struct place place = {.line = result->line, .column = 1, .file = result->file};

    return selection_keep(&s->own.selection, result->note, result->number, &place, &s->run.sink);
}

static void summarize(const struct filter_summary *summary, void *arg)
{
    select_summarize(summary, &((const struct select_run *)arg)->own.selection);
}

static int select_main(int argc, char **argv)
{
    struct select_run s = {.own.max_plies = -1};
    const struct filter filter = {
        .arg = &s,
        .each = select_game,
        .state_size = sizeof(struct selection_tester),
        .state_free = free_state,
        .table = &select_table,
        .drops_gaps = true,
        .collect = keep_game,
        .summary = summarize,
    };

    if (run_start(&s.run, &select_tool, argc, argv, &s.own) &&
        select_options_check(&s.own, &s.run) && filter_run(&s.run, &filter))
        selection_report(&s.own.selection, &s.run.sink);
    select_options_free(&s.own);
    return (int)run_finish(&s.run);
}

MESSAGE(MSG_HELP_SELECT, "keep the games that match; drop duplicates");

const struct tool select_tool = {
    .name = "select",
    .summary = MSG_HELP_SELECT,
    .operands = "[FILE...]",
    .examples =
        "  arbiter select --player Petrov --result 1-0 games.pgn\n"
        "  arbiter select --tag 'ECO=^B[2-9]' --tag 'Date=^2024' games.pgn -o sicilian.pgn\n"
        "  arbiter select --position 'rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR' a.zip\n"
        "  arbiter select --unique old.pgn new.pgn -o all.pgn\n",
    .options = select_option_table,
    .shared = SHARED_ALL,
    .formats = TABLE_FORMATS | FORMAT_BIT(FORMAT_RECORDS),
    .piped_format = FORMAT_RECORDS,
    .run = select_main,
};
