#include "cmd/adjudicate/positions.h"

#include <stdlib.h>

#include "cmd/adjudicate/position_row.h"
#include "cmd/filter/packed_finding.h"
#include "cmd/filter/parallel.h"
#include "cmd/service/adjudicate/bare_position.h"
#include "formats/io/input.h"
#include "lib/base/array.h"

PLURAL_MESSAGE(MSG_POSITIONS_JUDGED, "{count} position", "{count:,} positions");
PLURAL_MESSAGE(MSG_POSITIONS_UNDECIDED, ": {count} question undecided",
               ": {count:,} questions undecided");
PLURAL_MESSAGE(MSG_POSITIONS_UNREADABLE, ", {count} unreadable", ", {count:,} unreadable");
MESSAGE(MSG_POSITIONS_TRY_BUDGET, "; try a larger --budget");

enum {
    BATCH_SIZE = 2048,
    MAX_FILE_BYTES = 1 << 30,
};

struct batch_position {
    struct slice text;
    struct place place;
    struct buffer findings; /* packed */
    struct buffer answer;
};

/* Threads judge a batch side by side; its answers then come out in order. */
struct position_batch {
    struct run *run;
    struct table *table; /* NULL for lines of text */
    struct batch_position items[BATCH_SIZE];
    size_t count;
    struct position_writer threads[MAX_PARALLEL_THREADS];
    size_t thread_count;
    size_t total;
    bool has_text;
    struct buffer out;
};

static void keep_finding(void *context, const struct finding *finding)
{
    packed_finding_add(&(struct diagnostic_subject){0}, finding, context);
}

static void judge_position(void *context, size_t thread_index, size_t index)
{
    struct position_batch *batch = context;
    struct batch_position *item = &batch->items[index];

    buffer_clear(&item->findings);
    buffer_clear(&item->answer);
    position_write(&batch->threads[thread_index], item->text,
                   &(struct sink){keep_finding, &item->findings}, &item->answer);
}

static void write_position(struct position_batch *batch, const struct batch_position *item)
{
    struct slice findings = buffer_slice(&item->findings);
    struct diagnostic_subject subject;

    batch->out.failed |= item->answer.failed || item->findings.failed;
    if (batch->out.failed)
        return;
    for (struct finding finding; packed_finding_next(&findings, &subject, &finding);) {
        finding.place = item->place;
        sink_take(&batch->run->sink, &finding);
    }
    if (batch->table) {
        table_feed(batch->table, buffer_slice(&item->answer), &batch->out);
    } else if (item->answer.len) {
        buffer_add_string(&batch->out, batch->has_text ? "\n" : "");
        buffer_add(&batch->out, buffer_slice(&item->answer));
        batch->has_text = true;
    }
}

static bool write_batch(struct position_batch *batch)
{
    parallel_for(batch->count, batch->thread_count, judge_position, batch);
    for (size_t i = 0; i < batch->count; i++)
        write_position(batch, &batch->items[i]);
    batch->count = 0;
    return run_flush(batch->run, &batch->out);
}

/* Borrows `text` until the batch is written. */
static bool add_position(struct position_batch *batch, struct slice text, struct place place)
{
    struct batch_position *item = &batch->items[batch->count++];

    item->text = text;
    item->place = place;
    batch->total++;
    return batch->count < BATCH_SIZE || write_batch(batch);
}

static bool add_file(struct position_batch *batch, const char *path)
{
    struct run *run = batch->run;
    const char *name = input_name(path);
    struct buffer text = {0};
    struct finding why;
    bool ok = input_read_text(path, &run->options.encoding, MAX_FILE_BYTES, &text, &why) ||
              sink_fail(&run->sink, name, &why);
    struct fen_list list = {buffer_slice(&text)};

    for (struct slice fen; ok && fen_list_next(&list, &fen);)
        ok = add_position(batch, fen, (struct place){.line = list.line, .column = 1, .file = name});
    ok = ok && write_batch(batch);
    buffer_free(&text);
    return ok;
}

static void add_summary(struct position_batch *batch)
{
    const struct catalogue *catalogue = batch->run->catalogue;
    struct buffer *out = &batch->out;
    size_t undecided = 0, unreadable = 0;

    for (size_t i = 0; i < batch->thread_count; i++) {
        undecided += batch->threads[i].undecided;
        unreadable += batch->threads[i].unreadable;
    }
    buffer_add_char(out, '\n');
    message_write(out, catalogue, MSG_POSITIONS_JUDGED, batch->total);
    message_write(out, catalogue, MSG_POSITIONS_UNDECIDED, undecided);
    if (unreadable)
        message_write(out, catalogue, MSG_POSITIONS_UNREADABLE, unreadable);
    if (undecided)
        message_write(out, catalogue, MSG_POSITIONS_TRY_BUDGET);
    buffer_add_char(out, '\n');
}

static bool start_batch(struct position_batch *batch, const struct adjudicate_options *own)
{
    struct run *run = batch->run;

    if (positions_have_table(run, own) && !(batch->table = positions_table(run, own)))
        return false;
    while (batch->thread_count < (size_t)MIN(run->options.jobs, MAX_PARALLEL_THREADS)) {
        struct position_writer *thread = &batch->threads[batch->thread_count++];

        *thread = (struct position_writer){run, own, judge_new(&own->judge),
                                           batch->table ? row_new(batch->table) : NULL};
        if (!thread->judge || (batch->table && !thread->row))
            return sink_out_of_memory(&batch->run->sink);
    }
    return true;
}

static void free_batch(struct position_batch *batch)
{
    for (size_t i = 0; i < batch->thread_count; i++) {
        judge_free(batch->threads[i].judge);
        row_free(batch->threads[i].row);
        flag_answer_free(&batch->threads[i].answer);
    }
    for (size_t i = 0; i < BATCH_SIZE; i++) {
        buffer_free(&batch->items[i].findings);
        buffer_free(&batch->items[i].answer);
    }
    table_free(batch->table);
    buffer_free(&batch->out);
    free(batch);
}

void adjudicate_positions(struct run *run, const struct adjudicate_options *own)
{
    struct position_batch *batch = calloc(1, sizeof(*batch));

    if (!batch) {
        sink_out_of_memory(&run->sink);
        return;
    }
    batch->run = run;

    bool ok = start_batch(batch, own);
    for (size_t i = 0; ok && i < own->fens.count; i++)
        ok = add_position(batch, slice_trim(slice_of(own->fens.items[i])), (struct place){0});
    for (size_t i = 0; ok && i < own->fen_files.count; i++)
        ok = add_file(batch, own->fen_files.items[i]);
    if (ok && write_batch(batch) && batch->table) {
        table_finish(batch->table, &batch->out);
        if (run->options.format == FORMAT_TEXT)
            add_summary(batch);
        run_flush(run, &batch->out);
    }
    free_batch(batch);
}
