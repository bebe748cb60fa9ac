#include "cmd/filter/block_writer.h"

#include "cmd/cli/interrupt.h"
#include "cmd/filter/packed_finding.h"

MESSAGE(MSG_REPORT_INCOMPLETE, "The input could not be read in full, so this is incomplete.");

static struct slice part(const struct buffer *buffer, size_t begin, size_t end)
{
    return slice_drop(slice_take(buffer_slice(buffer), end), begin);
}

static void print_findings(struct block_writer *w, const char *file, struct slice packed)
{
    struct diagnostic_subject subject;
    struct finding finding;

    while (packed_finding_next(&packed, &subject, &finding)) {
        finding.place.file = file;
        diagnostics_report(&w->run->diagnostics, &subject, &finding);
    }
}

static bool send(struct block_writer *w, struct slice bytes)
{
    if (w->filter->writes_nothing || bytes.len == 0)
        return true;
    if (!w->table)
        return run_write(w->run, bytes);
    table_feed(w->table, bytes, &w->out);
    return run_flush(w->run, &w->out);
}

/* Whether a piece's output is to be written. */
static bool is_wanted(struct block_writer *w, const struct piece_result *piece,
                      const struct job_result *result)
{
    /* A cut can part a game from its blank lines, which then share its fate. */
    if (piece->is_blank)
        return w->follows_last || (result->line == 1 && !w->filter->drops_gaps);
    if (!piece->number)
        return true;
    w->summary.games++;
    return !w->filter->collect || w->filter->collect(result, w->filter->arg);
}

/* The record with a tag for its kind, if the output would give it another; otherwise empty. */
static struct slice tagged_record(struct block_writer *w, const struct piece_result *piece,
                                  struct slice output)
{
    if (!piece->number || w->filter->writes_nothing || w->run->options.format != FORMAT_RECORDS)
        return (struct slice){0};
    return written_kind_take(&w->kind, piece->assumed_kind, output);
}

/*
 * Writes the pieces before `end`, and all that the output has after them. Neighbours in the output
 * go out in one write.
 */
static bool write_pieces(struct block_writer *w, const struct block *block, size_t end)
{
    const char *file = block->file.data;
    struct piece_result before = {0};
    size_t unsent = 0;
    bool ok = true;

    if (block->written_count) {
        before = block->results[block->written_count - 1];
        before.output_end = 0;
    }
    w->follows_last &= !(block->opens_source && block->result_count);
    for (size_t i = block->written_count; ok && i < end; before = block->results[i++]) {
        const struct piece_result *piece = &block->results[i];
        struct job_result result = {file, piece->number, piece->line,
                                    part(&block->output, before.output_end, piece->output_end),
                                    part(&block->notes, before.note_end, piece->note_end)};

        if (piece->findings_end > before.findings_end)
            print_findings(w, file,
                           part(&block->findings, before.findings_end, piece->findings_end));

        bool wanted = is_wanted(w, piece, &result) && result.output.len;
        w->dropped_games += piece->number && !wanted;

        struct slice tagged = wanted ? tagged_record(w, piece, result.output) : (struct slice){0};
        if (wanted && !w->follows_last)
            separator_write(w->last_end, tagged.len ? tagged : result.output, &w->out);
        buffer_add(&w->out, tagged);
        if (w->out.len || (!wanted && result.output.len)) {
            ok = send(w, part(&block->output, unsent, before.output_end)) &&
                 (w->out.len == 0 || run_flush(w->run, &w->out));
            unsent = wanted && !tagged.len ? before.output_end : piece->output_end;
        }
        if (wanted)
            w->last_end = piece->end;
        w->follows_last = wanted && piece->is_passed;
    }
    written_kind_settle(&w->kind);
    if (w->kind.failed)
        return sink_out_of_memory(&w->run->sink);
    return ok && send(w, part(&block->output, unsent, block->output.len));
}

/* A block holds whole games, and a part whole rows, so a signal ends the output between two. */
static bool write_uninterrupted(struct block_writer *w, const struct block *block, size_t end)
{
    interrupt_hold();
    bool is_written = write_pieces(w, block, end);
    w->run->in_comment = w->last_end.in_comment;
    run_release_signals(w->run);
    return is_written;
}

bool block_writer_write_part(struct block_writer *w, const struct block *block)
{
    return write_uninterrupted(w, block, block->result_count - 1) && !w->run->output_lost;
}

static void report_source(struct block_writer *w, const char *file, const struct finding *finding)
{
    struct file_sink in_file = {&w->run->sink, file};
    struct sink sink = file_sink_open(&in_file);

    sink_take(&sink, finding);
}

bool block_writer_write(struct block_writer *w, const struct block *block)
{
    const char *file = block->file.data;

    if (block->failed)
        return sink_out_of_memory(&w->run->sink);
    if (!write_uninterrupted(w, block, block->result_count))
        return false;
    if (block->source_finding.code != FINDING_NONE)
        report_source(w, file, &block->source_finding);
    for (size_t at = 0; at < block->rules.len; at += strlen(block->rules.data + at) + 1)
        block_add_rule_name(&w->rule_names, block->rules.data + at);
    progress_show(&w->progress, &w->run->diagnostics, w->summary.games, block->progress);
    return !w->run->output_lost;
}

static void add_summary(struct block_writer *w)
{
    struct buffer *names = &w->rule_names;

    if (run_failed(w->run)) {
        message_write(&w->out, w->run->catalogue, MSG_REPORT_INCOMPLETE);
        buffer_add_char(&w->out, '\n');
        return;
    }
    for (size_t at = 0; at < names->len; at += strlen(names->data + at) + 1)
        buffer_printf(&w->summary.rules, "%s%s", at ? ", " : "", names->data + at);
    w->summary.catalogue = w->run->catalogue;
    w->summary.out = &w->out;
    w->filter->summary(&w->summary, w->filter->arg);
    buffer_add_char(&w->out, '\n');
}

void block_writer_finish(struct block_writer *w)
{
    struct run *run = w->run;
    bool has_report = w->summary.games || !run_failed(run);

    diagnostics_progress(&run->diagnostics, (struct slice){0});
    if (w->table && has_report)
        table_finish(w->table, &w->out);
    if (w->filter->summary && run->options.format == FORMAT_TEXT && has_report) {
        buffer_add_string(&w->out, w->table ? "\n" : "");
        add_summary(w);
    }
    /* The mark of a failed run must not land inside a comment. */
    interrupt_hold();
    if (run_failed(run)) {
        separator_write(w->last_end, (struct slice){0}, &w->out);
        run->in_comment = false;
    }
    if (!w->filter->writes_nothing && (w->out.len || !run_failed(run)))
        run_flush(run, &w->out);
    run_release_signals(run);
    run->games = (struct game_counts){true, w->summary.games, 0};
    if (run->options.format == FORMAT_RECORDS && !w->filter->writes_nothing) {
        run->relation = OUTPUT_IS_RECORDS;
        run->games.dropped = w->dropped_games;
    }
    buffer_free(&w->out);
    written_kind_free(&w->kind);
    buffer_free(&w->rule_names);
    buffer_free(&w->summary.rules);
}
