#include "cmd/filter/worker.h"

#include <stdlib.h>

#include "cmd/filter/job_sink.h"
#include "cmd/filter/opening_forfeit.h"
#include "cmd/service/record/overrides.h"
#include "formats/record/kind.h"
#include "lib/base/array.h"

MESSAGE(MSG_INPUT_INCOMPLETE, "the input is incomplete: the tool that wrote it did not finish");
MESSAGE(MSG_MOVES_BETWEEN_GAMES, "these moves belong to no game, and are not checked");
MESSAGE(MSG_TEXT_BETWEEN_GAMES, "this text belongs to no game");

enum {
    LONG_OUTPUT_BYTES = 4 << 20
};

struct filter_worker {
    const struct filter *filter;
    const struct options *options;
    const struct catalogue *catalogue;
    bool writes_records;
    struct row *row;
    void *state;
    struct reading reading;
    struct edits edits;
    struct job_sink sink;
    struct overrides overrides;
    struct part_writer parts;
    struct block *block;
    size_t job_output_start;
    size_t pieces_looked_at; /* for the block's previous_kind */
    size_t counts[MAX_SUMMARY_COUNTS];
};

struct filter_worker *worker_new(const struct filter *filter, const struct run *run,
                                 const struct table *table, struct part_writer parts)
{
    const struct options *options = &run->options;
    struct filter_worker *w = calloc(1, sizeof(*w));

    if (!w)
        return NULL;
    w->filter = filter;
    w->parts = parts;
    w->options = options;
    w->catalogue = run->catalogue;
    w->writes_records = options->format == FORMAT_RECORDS && !filter->writes_nothing &&
                        (!options->quiet || options->output);
    w->overrides = (struct overrides){
        .reading = {options->game, options->rules},
        .changes_keys = options->settings.count > 0,
        .control = options->control,
    };
    w->sink.filter = filter;
    if ((!table || (w->row = row_new(table))) &&
        (!filter->state_size || (w->state = calloc(1, filter->state_size))))
        return w;
    worker_free(w, w->counts);
    return NULL;
}

void worker_free(struct filter_worker *w, size_t counts[MAX_SUMMARY_COUNTS])
{
    if (!w)
        return;
    for (size_t i = 0; i < MAX_SUMMARY_COUNTS; i++)
        counts[i] += w->counts[i];
    if (w->state && w->filter->state_free)
        w->filter->state_free(w->state);
    free(w->state);
    if (w->row)
        row_free(w->row);
    reading_free(&w->reading);
    edits_free(&w->edits);
    job_sink_free(&w->sink);
    free(w);
}

/* Only the job's own output counts, so that the parts do not depend on where blocks are cut. */
void job_write_if_long(struct job *job)
{
    struct filter_worker *w = job->worker;

    if (job->out->len - w->job_output_start < LONG_OUTPUT_BYTES || job->out->failed)
        return;
    w->parts.write(w->parts.context, w->block);
    w->block->written_count = w->block->result_count - 1;
    w->job_output_start = 0;
    buffer_clear(job->out);
}

static void read_game(struct filter_worker *w, struct block *block, const struct job *job)
{
    struct reading_options options = w->overrides.reading;
    size_t piece = block->result_count - 1;

    if (!job->record->has_moves) {
        block_find_previous_kind(block, w->pieces_looked_at, piece, &block->previous_kind);
        w->pieces_looked_at = piece;
        options.fallback = kind_from_previous(job->record, block->previous_kind);
        if (!options.fallback)
            options.fallback = opening_forfeit_kind(&block->scan, piece, block->previous_kind);
    }
    w->sink.is_reading = true;
    block->failed |= !reading_read(&w->reading, job->record, &options, &job->sink);
    w->sink.is_reading = false;
}

static void run_game(struct filter_worker *w, struct block *block, struct job *job,
                     struct piece_result *result)
{
    const struct filter *filter = w->filter;

    read_game(w, block, job);
    if (block->failed)
        return;
    if (!w->reading.sound && !filter->reports_faults && !record_tag(job->record, "Unsound").len)
        sink_take(&job->sink, &w->reading.fault);
    if (w->options->format == FORMAT_TEXT && w->reading.game)
        block_add_rule_name(&block->rules, w->reading.rules->name);

    edits_start(&w->edits, job->record);
    overrides_write_tags(&w->overrides, &w->reading, &w->edits);
    if (w->writes_records && !filter->writes_flag_tag)
        block->failed |=
            !overrides_withdraw_flag(&w->overrides, &w->reading, &w->edits, &job->sink);
    if (w->reading.kind_source == KIND_UNKNOWN)
        result->assumed_kind = w->reading.game;
    if (job->row)
        job->outcome = reading_outcome(&w->reading);
    filter->each(job, filter->arg);

    result->is_passed = w->writes_records && job->record_output == RECORD_EDITED;
    if (result->is_passed) {
        result->end = record_end_of(job->record, edits_have_closing_result(&w->edits));
        edits_apply(&w->edits, &block->output);
    }
    block->failed |= job->failed;
}

static void run_gap(struct filter_worker *w, struct block *block, struct job *job,
                    struct piece_result *result)
{
    const struct record *gap = job->record;

    if (gap->has_mark) {
        struct place place = {slice_find(gap->text, INCOMPLETE_MARK)};

        sink_report(&job->sink, SEVERITY_FATAL, FINDING_INCOMPLETE_INPUT, place,
                    MSG_INPUT_INCOMPLETE);
        return;
    }
    for (size_t i = 0; i < gap->token_count; i++) {
        bool has_moves = gap->tokens[i].type == TOKEN_MOVE;

        if (!w->filter->reports_faults && !(has_moves && w->filter->drops_gaps))
            continue;
        sink_report(&job->sink, has_moves ? SEVERITY_WARNING : SEVERITY_SPELLING,
                    FINDING_STRAY_TEXT, (struct place){record_token(gap, i).data},
                    has_moves ? MSG_MOVES_BETWEEN_GAMES : MSG_TEXT_BETWEEN_GAMES);
    }
    result->is_blank = slice_trim(gap->text).len == 0;
    result->is_passed = w->writes_records && (result->is_blank || !w->filter->drops_gaps);
    if (result->is_passed) {
        result->end = record_end_of(gap, false);
        buffer_add(&block->output, gap->text);
    }
}

void worker_run(struct filter_worker *w, struct block *block)
{
    size_t number = block->games_before, line = block->lines_before + 1;

    w->block = block;
    block->result_count = block->written_count = w->pieces_looked_at = 0;
    buffer_clear(&block->output);
    buffer_clear(&block->notes);
    buffer_clear(&block->findings);
    buffer_clear(&block->rules);
    block->failed |= !ARRAY_RESERVE(block->results, block->result_capacity, block->scan.count);

    const char *file = buffer_string(&block->file);
    for (size_t i = 0; i < block->scan.count && !block->failed; i++) {
        const struct scanned_record *piece = &block->scan.pieces[i];
        struct piece_result *result = &block->results[block->result_count++];
        struct job job = {
            .options = w->options,
            .catalogue = w->catalogue,
            .file = file,
            .number = piece->status == SCAN_GAME ? ++number : 0,
            .line = line,
            .record = &piece->record,
            .reading = &w->reading,
            .state = w->state,
            .edits = &w->edits,
            .row = w->row,
            .out = &block->output,
            .note = &block->notes,
            .counts = w->counts,
            .worker = w,
        };

        w->job_output_start = block->output.len;
        job_sink_start(&w->sink, &job, block, piece);
        *result = (struct piece_result){.number = job.number, .line = line};
        if (job.number)
            run_game(w, block, &job, result);
        else
            run_gap(w, block, &job, result);
        result->output_end = block->output.len;
        result->note_end = block->notes.len;
        result->findings_end = block->findings.len;
        line += piece->line_ends;
    }
    block->failed |=
        block->output.failed || block->notes.failed || block->findings.failed || block->file.failed;
}
