#include "cmd/filter/correction_client.h"

#include <stdalign.h>

#include "cmd/service/correct/correction_report.h"
#include "formats/record/single_record.h"

MESSAGE(MSG_CLI_EXPECTED_BOARD, "expected the number of a board, from 1");
MESSAGE(MSG_CORRECTION_NOT_SAVED,
        "this is only a report, and no record is written; add -o FILE.pgn to keep the changes");

bool cli_set_tag(void *target, const char *value, struct finding *why)
{
    return correction_set_tag(target, slice_of(value), why);
}

bool cli_remove_tags(void *target, const char *value, struct finding *why)
{
    for (struct slice rest = slice_of(value), name; slice_split(&rest, ',', &name);)
        if (!correction_remove_tag(target, name, why))
            return false;
    return true;
}

bool cli_alias(void *target, const char *value, struct finding *why)
{
    return correction_add_alias(target, slice_of(value), why);
}

bool cli_ruling(void *target, const char *value, struct finding *why)
{
    return correction_set_ruling(target, slice_of(value), why);
}

bool cli_ruled_result(void *target, const char *value, struct finding *why)
{
    return correction_set_result(target, slice_of(value), why);
}

bool cli_game_numbers(void *target, const char *value, struct finding *why)
{
    return record_choice_add_numbers(&((struct correction *)target)->choice, slice_of(value), why);
}

bool cli_game_board(void *target, const char *value, struct finding *why)
{
    struct correction *correction = target;

    return slice_to_int(slice_of(value), 1, INT32_MAX, &correction->choice.board) ||
           finding_set(why, FINDING_USAGE, MSG_CLI_EXPECTED_BOARD);
}

bool cli_game_player(void *target, const char *value, struct finding *why)
{
    return record_choice_add_player(&((struct correction *)target)->choice, value, why);
}

bool correction_options_change(const struct correction_options *options)
{
    const struct correction *c = &options->correction;

    return c->tag_count || c->name_count || options->alias_file || c->ruling ||
           c->ruled.result != RESULT_NONE;
}

struct correction_loop {
    const struct filter *inner;
    bool passes_records; /* and so has no use for `inner` */
    struct correction_report report;
};

struct correction_state {
    struct single_record corrected;
    void (*inner_free)(void *state);
    alignas(max_align_t) char inner[];
};

static void correct_game(struct job *job, const void *arg)
{
    const struct correction_loop *loop = arg;
    struct correction_state *state = job->state;
    const struct reading_options options = {job->options->game, job->options->rules,
                                            job->reading->game};
    struct job corrected = *job;

    correction_run(loop->report.correction, job->reading, job->number, job->edits, job->note);
    if (loop->passes_records)
        return;
    if (job->edits->count) {
        if (!single_record_read_edited(&state->corrected, job->edits, &options)) {
            job->failed = true;
            return;
        }
        corrected.record = &state->corrected.record;
        corrected.reading = &state->corrected.reading;
        corrected.outcome = reading_outcome(corrected.reading);
        edits_start(job->edits, corrected.record);
    }
    state->inner_free = loop->inner->state_free;
    corrected.state = state->inner;
    loop->inner->each(&corrected, loop->inner->arg);
    job->record_output = corrected.record_output;
    job->failed |= corrected.failed;
}

static void free_state(void *memory)
{
    struct correction_state *state = memory;

    single_record_free(&state->corrected);
    if (state->inner_free)
        state->inner_free(state->inner);
}

static bool collect_game(const struct job_result *result, void *arg)
{
    struct correction_loop *loop = arg;
    struct job_result rest = *result;

    correction_report_add(&loop->report, &rest.note, result->number,
                          &(struct place){.line = result->line, .file = result->file});
    return !loop->inner->collect || loop->inner->collect(&rest, loop->inner->arg);
}

static void summarize(const struct filter_summary *summary, void *arg)
{
    const struct filter *inner = ((struct correction_loop *)arg)->inner;

    inner->summary(summary, inner->arg);
}

/* A tool that writes its own output does so afterwards. */
static bool finish(struct run *run, struct correction_loop *loop)
{
    if (!correction_report_check(&loop->report, &run->sink) ||
        (!loop->inner->writes_nothing && !run_prepare_output(run)))
        return false;
    correction_report_tell(&loop->report, &run->sink);
    if (run->options.format == FORMAT_TEXT && loop->report.changed)
        sink_report(&run->sink, SEVERITY_NOTE, FINDING_CORRECTED, (struct place){0},
                    MSG_CORRECTION_NOT_SAVED);
    return true;
}

bool correction_client_run(struct run *run, struct correction_options *options,
                           const struct filter *filter, bool keeps_records)
{
    struct correction_loop loop = {
        .inner = filter,
        .passes_records = keeps_records && run->options.format == FORMAT_RECORDS,
        .report.correction = &options->correction,
    };
    const struct filter outer = {
        .arg = &loop,
        .each = correct_game,
        .state_size = sizeof(struct correction_state) + filter->state_size,
        .state_free = free_state,
        .table = filter->table,
        .drops_gaps = filter->drops_gaps && !loop.passes_records,
        .writes_nothing = filter->writes_nothing,
        .collect = collect_game,
        .summary = filter->summary ? summarize : NULL,
    };
    bool ok = correction_complete(&options->correction, options->alias_file, &run->options.encoding,
                                  &run->sink) &&
              filter_run(run, &outer) && finish(run, &loop);

    correction_report_free(&loop.report);
    return ok;
}
