/* standings: scores, tie-breaks, ratings and crosstables. */
#include "cmd/cli/tools.h"
#include "cmd/service/event/event_rank.h"

static int run_standings(int argc, char **argv)
{
    struct run run;
    struct standings_arguments request = {0};
    struct event_store guard = {0};
    struct event_inputs in = {.run = &run, .options = &request.inputs, .takes_events = true};

    if (run_start(&run, &standings_tool, argc, argv, &request) && request_settle(&request, &run)) {
        in.reported.keep_all = request_needs_games(&request, &run.options);
        guard.is_forced = request.force;
        if (event_store_begin(&guard, &run) && event_inputs_read(&in, NULL, 0))
            request_answer(&request, &in, &guard);
    }
    event_inputs_free(&in);
    request_free(&request);

    enum exit_status status = run_finish(&run);
    event_store_end(&guard);
    return (int)status;
}

const struct tool standings_tool = {
    .name = "standings",
    .summary = "scores, tie-breaks, ratings and crosstables",
    .operands = "[EVENT] [GAMES...]",
    .examples = "  arbiter adjudicate rounds.zip | arbiter standings\n"
                "  arbiter standings results.xlsx --tiebreaks BH/C1,BH,SB\n"
                "  arbiter standings open.trf --crosstable -o open.html\n"
                "  arbiter standings open.trf --category women --category u1600\n"
                "  arbiter standings open.trf --explain Ivanova\n"
                "  arbiter standings league.pgn --teams\n",
    .options = request_options,
    .shared = SHARED_OUTPUT | SHARED_RULES | SHARED_INPUT,
    .formats =
        TABLE_FORMATS | FORMAT_BIT(FORMAT_HTML) | FORMAT_BIT(FORMAT_TRF) | FORMAT_BIT(FORMAT_XLSX),
    .piped_format = FORMAT_TEXT,
    .run = run_standings,
};
