/* arbiter validate: is every move legal, and does the record agree with itself? */
#include "cmd/cli/tools.h"
#include "cmd/validate/columns.h"
#include "cmd/validate/options.h"
#include "formats/io/output.h"
#include "formats/record/separator.h"

struct validate_run {
    struct run run;
    struct validate_options own;
    struct repair_options repair;
    struct output *rejects; /* NULL without --rejects, or after a failure */
};

static void validate_game(struct job *job, const void *arg)
{
    const struct validate_run *v = arg;
    struct validation *validation = job->state;

    job->failed |= !validation_run(validation, &job->reading, &v->repair, job->edits, &job->sink);
    validate_count(job, validation);
    if (!job->reading->sound && v->own.rejects) {
        edits_apply(job->edits, job->note);
        separator_write(record_end_of(job->record, false), SLICE("any game"), job->note);
    }
    if (!job->reading->sound && (v->own.drop || v->own.rejects))
        job->record_output = RECORD_DROPPED;
    if (v->own.suggest)
        validate_add_suggestion_rows(job, validation);
    else if (job->row)
        validate_add_row(job);
}

static void free_state(void *state)
{
    validation_free(state);
}

static bool write_reject(const struct job_result *result, void *arg)
{
    struct validate_run *v = arg;
    struct finding why;

    if (result->note.len && v->rejects && !output_write(v->rejects, result->note, &why)) {
        sink_fail(&v->run.sink, v->own.rejects, &why);
        output_free(v->rejects);
        v->rejects = NULL;
    }
    return true;
}

/*
 * The rejects are safe on disk before -o replaces the file that they came from. Those of an earlier
 * run may be the only copy of their games.
 */
static void commit_rejects(struct validate_run *v)
{
    struct overwrite_request request = run_overwrite_request(&v->run);
    struct overwrite_plan plan;

    request.relation = OUTPUT_IS_RECORDS;
    request.keeps_old_games = true;
    if (overwrite_prepare(&request, v->rejects, &plan, &v->run.sink) && run_prepare_output(&v->run))
        overwrite_commit(&plan, &v->run.sink);
}

static void validate_records(struct validate_run *v)
{
    const struct validate_options *own = &v->own;
    const struct filter filter = {
        .arg = v,
        .each = validate_game,
        .state_size = sizeof(struct validation),
        .state_free = free_state,
        .table = own->suggest ? &validate_suggestion_table : &validate_table,
        .other_output = own->rejects,
        .reports_faults = true,
        .is_strict = own->strict,
        .collect = own->rejects ? write_reject : NULL,
        .summary = validate_summarize,
    };
    struct finding why;

    v->repair = (struct repair_options){
        .mode = own->repair    ? REPAIR_MODE_APPLY
                : own->suggest ? REPAIR_MODE_SUGGEST
                               : REPAIR_MODE_HINT,
        .strict = own->strict,
        .reading = {v->run.options.game, v->run.options.rules},
    };
    v->run.drops_unsound = own->drop && !own->rejects;
    if (own->rejects && !(v->rejects = output_open(own->rejects, &why))) {
        sink_fail(&v->run.sink, own->rejects, &why);
        return;
    }
    if (filter_run(&v->run, &filter) && v->rejects)
        commit_rejects(v);
    output_free(v->rejects);
}

static int validate_main(int argc, char **argv)
{
    struct validate_run v = {0};

    if (run_start(&v.run, &validate_tool, argc, argv, &v.own) &&
        validate_options_check(&v.own, &v.run))
        validate_records(&v);
    return (int)run_finish(&v.run);
}

MESSAGE(MSG_HELP_VALIDATE, "check every move, and mark the games that are not sound");

const struct tool validate_tool = {
    .name = "validate",
    .summary = MSG_HELP_VALIDATE,
    .operands = "[FILE...]",
    .examples = "  arbiter validate round1.pgn\n"
                "  arbiter validate rounds.zip | arbiter clock | arbiter adjudicate | arbiter "
                "standings\n"
                "  arbiter validate games.pgn --rejects unsound.pgn -o sound.pgn\n"
                "  arbiter validate typed.pgn --repair -o typed.pgn\n"
                "  arbiter validate games.pdn --to tsv --fields game,valid,message\n",
    .options = validate_option_table,
    .shared = SHARED_ALL,
    .formats = TABLE_FORMATS | FORMAT_BIT(FORMAT_RECORDS),
    .piped_format = FORMAT_RECORDS,
    .run = validate_main,
};
