#include "cmd/filter/block_writer.h"

static struct slice part(const struct buffer *buffer, size_t begin, size_t end)
{
    return slice_drop(slice_take(buffer_slice(buffer), end), begin);
}

static void print_findings(struct block_writer *d, const char *file, struct slice packed)
{
    while (packed.len) {
        struct packed_finding head;
        struct finding finding;

        memcpy(&head, packed.data, sizeof(head));
        packed = slice_drop(packed, sizeof(head));
        finding.code = head.code;
        finding.severity = head.severity;
        finding.place = (struct place){.line = head.line, .column = head.column};
        struct slice message = slice_drop(packed, head.subject_len);
        message_unpack(&message, &finding.message);
        diagnostics_print(&d->run->diagnostics, file, slice_take(packed, head.subject_len),
                          &finding);
        packed = message;
    }
}

static bool send(struct block_writer *d, struct slice bytes)
{
    if (d->filter->writes_nothing || bytes.len == 0)
        return true;
    if (!d->table)
        return run_write(d->run, bytes);
    table_feed(d->table, bytes, &d->out);
    return run_flush(d->run, &d->out);
}

/* Whether a piece's output is to be written. */
static bool is_wanted(struct block_writer *d, const struct piece_result *piece_result,
                      const struct job_result *result)
{
    /* A cut can part a game from its blank lines, which then share its fate. */
    if (piece_result->is_blank)
        return d->follows_seam || (result->line == 1 && !d->filter->drops_gaps);
    if (!piece_result->number)
        return true;
    d->totals.games++;
    return !d->filter->collect || d->filter->collect(result, d->filter->arg);
}

/* Neighbours in the block's output go out in one write. */
static bool write_pieces(struct block_writer *d, const struct block *block, const char *file)
{
    struct piece_result before = {0};
    size_t unsent = 0;
    bool ok = true;

    d->follows_seam &= !(block->opens_source && block->result_count);
    for (size_t i = 0; ok && i < block->result_count; before = block->results[i++]) {
        const struct piece_result *piece_result = &block->results[i];
        struct job_result result = {
            file, piece_result->number, piece_result->line,
            part(&block->output, before.output_end, piece_result->output_end),
            part(&block->notes, before.note_end, piece_result->note_end)};

        print_findings(d, file,
                       part(&block->findings, before.findings_end, piece_result->findings_end));

        bool wanted = is_wanted(d, piece_result, &result) && result.output.len;
        if (wanted && !d->follows_seam)
            separator_write(d->seam, result.output, &d->out);
        if (d->out.len || (!wanted && result.output.len)) {
            ok = send(d, part(&block->output, unsent, before.output_end)) &&
                 (d->out.len == 0 || run_flush(d->run, &d->out));
            unsent = wanted ? before.output_end : piece_result->output_end;
        }
        if (wanted)
            d->seam = piece_result->seam;
        d->follows_seam = wanted && piece_result->is_passed;
    }
    return ok && send(d, part(&block->output, unsent, before.output_end));
}

bool block_writer_write(struct block_writer *d, const struct block *block)
{
    const char *file = block->file.data;

    if (block->failed)
        return sink_out_of_memory(&d->run->sink);
    if (!write_pieces(d, block, file))
        return false;
    if (block->source_finding.code != FINDING_NONE)
        run_report(d->run, file, &block->source_finding);
    for (size_t at = 0; at < block->rules.len; at += strlen(block->rules.data + at) + 1)
        block_note_rules(&d->rule_names, block->rules.data + at);
    progress_show(&d->progress, &d->run->diagnostics, d->totals.games, block->progress);
    return !d->run->output_lost;
}

static void add_summary(struct block_writer *d)
{
    struct buffer *names = &d->rule_names;

    if (run_failed(d->run)) {
        buffer_add_string(&d->out, "The input could not be read in full, so this is incomplete.\n");
        return;
    }
    for (size_t at = 0; at < names->len; at += strlen(names->data + at) + 1)
        buffer_printf(&d->totals.rules, "%s%s", at ? ", " : "", names->data + at);
    d->filter->summary(&d->totals, &d->out, d->filter->arg);
    buffer_add_char(&d->out, '\n');
}

void block_writer_finish(struct block_writer *d)
{
    struct run *run = d->run;
    bool has_report = d->totals.games || !run_failed(run);

    diagnostics_progress(&run->diagnostics, (struct slice){0});
    if (d->table && has_report)
        table_finish(d->table, &d->out);
    if (d->filter->summary && run->options.format == FORMAT_TEXT && has_report) {
        buffer_add_string(&d->out, d->table ? "\n" : "");
        add_summary(d);
    }
    /* The mark of a failed run must not land inside a comment. */
    if (run_failed(run))
        separator_write(d->seam, (struct slice){0}, &d->out);
    if (!d->filter->writes_nothing && (d->out.len || !run_failed(run)))
        run_flush(run, &d->out);
    buffer_free(&d->out);
    buffer_free(&d->rule_names);
    buffer_free(&d->totals.rules);
}
