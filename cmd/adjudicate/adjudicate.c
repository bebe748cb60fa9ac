/* arbiter adjudicate: decides each game's result under the rules in force, and says why. */
#include "cmd/adjudicate/columns.h"
#include "cmd/adjudicate/options.h"
#include "cmd/adjudicate/positions.h"
#include "cmd/cli/tools.h"

MESSAGE(MSG_ADJUDICATE_NO_CLAIMED_GAME, "the claim is for game {number}, and no file has so many");

struct adjudicate_run {
    struct run run;
    struct adjudicate_options own;
    bool met_claimed_game;
};

struct adjudicate_state {
    struct judge *judge; /* made for the thread's first game */
    struct adjudication adjudication;
};

static void adjudicate_game(struct job *job, const void *arg)
{
    const struct adjudicate_options *own = &((const struct adjudicate_run *)arg)->own;
    struct adjudicate_state *state = job->state;
    struct adjudication *adjudication = &state->adjudication;
    struct adjudication_options options = own->adjudication;

    if (own->claimed_game && (size_t)own->claimed_game != job->number)
        options.claim.kind = CLAIM_NONE;
    if (!state->judge)
        state->judge = judge_new(&own->judge);
    if (!state->judge ||
        !adjudication_run(adjudication, state->judge, job->reading, &options, &job->sink)) {
        job->failed = true;
        return;
    }
    job->outcome = adjudication->outcome;
    adjudicate_count(job, adjudication);
    /* A text report shows it already. */
    if (adjudication->overruled && (own->check || job->options->format != FORMAT_TEXT))
        adjudication_report_overruling(adjudication, own->check ? SEVERITY_ERROR : SEVERITY_WARNING,
                                       &job->sink);
    if (job->row)
        adjudicate_add_row(job, adjudication);
    else
        adjudication_write_tags(adjudication, job->reading, job->edits);
}

static void free_state(void *memory)
{
    struct adjudicate_state *state = memory;

    judge_free(state->judge);
    adjudication_free(&state->adjudication);
}

static bool look_for_claimed_game(const struct job_result *result, void *arg)
{
    struct adjudicate_run *a = arg;

    a->met_claimed_game |= result->number == (size_t)a->own.claimed_game;
    return true;
}

static void adjudicate_records(struct adjudicate_run *a)
{
    const struct filter filter = {
        .arg = a,
        .each = adjudicate_game,
        .state_size = sizeof(struct adjudicate_state),
        .state_free = free_state,
        .table = &adjudicate_table,
        .writes_flag_tag = true,
        .collect = a->own.claimed_game ? look_for_claimed_game : NULL,
        .summary = adjudicate_summarize,
    };

    if (correction_options_change(&a->own.correcting))
        correction_client_run(&a->run, &a->own.correcting, &filter, true);
    else if (filter_run(&a->run, &filter) && a->own.claimed_game && !a->met_claimed_game)
        sink_report(&a->run.sink, SEVERITY_ERROR, FINDING_BAD_CLAIM, (struct place){0},
                    MSG_ADJUDICATE_NO_CLAIMED_GAME, a->own.claimed_game);
}

static int adjudicate_main(int argc, char **argv)
{
    struct adjudicate_run a = {0};

    if (run_start(&a.run, &adjudicate_tool, argc, argv, &a.own) &&
        adjudicate_options_check(&a.own, &a.run)) {
        if (adjudicate_options_have_positions(&a.own))
            adjudicate_positions(&a.run, &a.own);
        else
            adjudicate_records(&a);
    }
    adjudicate_options_free(&a.own);
    return (int)run_finish(&a.run);
}

MESSAGE(MSG_HELP_ADJUDICATE, "decide each game's result under the rules in force, and say why");

const struct tool adjudicate_tool = {
    .name = "adjudicate",
    .summary = MSG_HELP_ADJUDICATE,
    .operands = "[FILE...]",
    .examples =
        "  arbiter adjudicate round3.pgn\n"
        "  arbiter validate rounds.zip | arbiter adjudicate | arbiter standings\n"
        "  arbiter adjudicate --claim threefold --move 23b --announce Ng8 board4.pgn\n"
        "  arbiter adjudicate --rules uscf --check -q games.pgn\n"
        "  arbiter adjudicate --fen '8/8/2k5/p7/B7/2K5/8/8 b - -'\n"
        "  arbiter adjudicate --flag black --pieces 'Kc3 Ba4 / Kc6 a5'\n"
        "  arbiter adjudicate r3.pgn --board 2 --ruling 'phone rang' --result 0-1 -o r3.pgn\n",
    .options = adjudicate_option_table,
    .shared = SHARED_ALL,
    .formats = TABLE_FORMATS | FORMAT_BIT(FORMAT_RECORDS),
    .piped_format = FORMAT_RECORDS,
    .run = adjudicate_main,
};
