/* standings: scores, tie-breaks, ratings and crosstables. */
#include "cmd/cli/tools.h"
#include "cmd/standings/options.h"

static int standings_main(int argc, char **argv)
{
    struct standings_arguments own = {0};
    struct event_client client;
    struct run run;

    if (run_start(&run, &standings_tool, argc, argv, &own) &&
        standings_arguments_finish(&own, &run)) {
        bool done = event_client_open(&client, &run, &own.event) &&
                    event_rank_run(&client.job, &own.request, &client.output);

        event_client_close(&client, done);
    }
    standings_arguments_free(&own);
    return (int)run_finish(&run);
}

MESSAGE(MSG_HELP_STANDINGS, "scores, tie-breaks, ratings and crosstables");

const struct tool standings_tool = {
    .name = "standings",
    .summary = MSG_HELP_STANDINGS,
    .operands = "[EVENT] [GAMES...]",
    .examples = "  arbiter adjudicate rounds.zip | arbiter standings\n"
                "  arbiter standings results.xlsx --tiebreaks BH/C1,BH,SB\n"
                "  arbiter standings open.trf --crosstable -o open.html\n"
                "  arbiter standings open.trf --category women --category u1600\n"
                "  arbiter standings open.trf --explain Ivanova\n"
                "  arbiter standings open.trf --prizes prizes.csv --share hort\n"
                "  arbiter standings jan.trf feb.trf mar.trf --season --best 2\n"
                "  arbiter standings league.pgn --teams\n",
    .options = standings_option_table,
    .shared = SHARED_OUTPUT | SHARED_RULES | SHARED_INPUT,
    .formats =
        TABLE_FORMATS | FORMAT_BIT(FORMAT_HTML) | FORMAT_BIT(FORMAT_TRF) | FORMAT_BIT(FORMAT_XLSX),
    .piped_format = FORMAT_TEXT,
    .run = standings_main,
};
