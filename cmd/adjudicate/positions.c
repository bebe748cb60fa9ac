#include "cmd/adjudicate/positions.h"

#include <stdlib.h>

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

enum position_column {
    POSITION_FEN,
    POSITION_CAN_MATE, /* this and the next have a column for each colour */
    POSITION_PROOF = POSITION_CAN_MATE + COLOUR_COUNT,
    POSITION_RESULT = POSITION_PROOF + COLOUR_COUNT,
    POSITION_REASON,
    POSITION_COLUMN_COUNT,
};

struct batch_position {
    struct slice fen;
    bool is_readable;
    struct line position;
    struct buffer row;
};

struct position_thread {
    struct judge *judge;
    struct row *row;
    size_t undecided;
};

/* Threads judge a batch side by side; its rows then come out in order. */
struct position_batch {
    struct run *run;
    struct table *table;
    struct batch_position items[BATCH_SIZE];
    size_t count;
    struct position_thread threads[MAX_PARALLEL_THREADS];
    size_t thread_count;
    size_t total, unreadable;
    struct buffer out;
};

static void put_mate(struct position_thread *thread, const struct line *position,
                     enum colour winner)
{
    static const char *const answers[] = {
        [WIN_UNDECIDED] = "?", [WIN_POSSIBLE] = "1", [WIN_IMPOSSIBLE] = "0"};
    struct row *row = thread->row;

    if (!row_wants(row, POSITION_CAN_MATE + winner) && !row_wants(row, POSITION_PROOF + winner))
        return;

    struct win_verdict verdict = judge_can_win(thread->judge, &position->start, winner);
    thread->undecided += verdict.answer == WIN_UNDECIDED;
    row_string(row, POSITION_CAN_MATE + winner, answers[verdict.answer]);
    if (verdict.answer == WIN_POSSIBLE && row_wants(row, POSITION_PROOF + winner))
        bare_position_write_line(position->start, verdict.line, verdict.plies,
                                 row_cell(row, POSITION_PROOF + winner));
}

/* False when out of memory. */
static bool put_result(struct position_thread *thread, const struct line *position,
                       const struct rules_request *rules)
{
    struct ruling ruling;

    if (!row_wants(thread->row, POSITION_RESULT) && !row_wants(thread->row, POSITION_REASON))
        return true;
    if (!bare_position_rule(thread->judge, position, rules, &ruling))
        return false;
    row_string(thread->row, POSITION_RESULT, result_name(ruling.result));
    row_string(thread->row, POSITION_REASON, reason_name(ruling.reason));
    return true;
}

static void make_row(void *context, size_t thread_index, size_t index)
{
    struct position_batch *batch = context;
    struct position_thread *thread = &batch->threads[thread_index];
    struct batch_position *item = &batch->items[index];

    buffer_clear(&item->row);
    row_text(thread->row, POSITION_FEN, item->fen);
    if (item->is_readable) {
        put_mate(thread, &item->position, WHITE);
        put_mate(thread, &item->position, BLACK);
        item->row.failed |= !put_result(thread, &item->position, batch->run->options.rules);
    }
    row_end(thread->row, &item->row);
}

static bool write_batch(struct position_batch *batch)
{
    parallel_for(batch->count, batch->thread_count, make_row, batch);
    for (size_t i = 0; i < batch->count; i++) {
        table_feed(batch->table, buffer_slice(&batch->items[i].row), &batch->out);
        batch->out.failed |= batch->items[i].row.failed;
    }
    batch->count = 0;
    return run_flush(batch->run, &batch->out);
}

/* Gives every finding the place of its FEN. */
struct fen_sink {
    const struct sink *next;
    struct place place;
};

static void report_at_fen(void *context, const struct finding *finding)
{
    const struct fen_sink *sink = context;

    sink_report(sink->next, finding->severity, finding->code, sink->place, &finding->message);
}

/* Borrows `fen` until the batch is written. */
static bool add_position(struct position_batch *batch, struct slice fen, struct place place)
{
    struct batch_position *item = &batch->items[batch->count++];
    struct fen_sink sink = {&batch->run->sink, place};

    item->fen = fen;
    item->is_readable = bare_position_read(fen, batch->run->options.game, &item->position,
                                           &(struct sink){report_at_fen, &sink});
    batch->total++;
    batch->unreadable += !item->is_readable;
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
    size_t undecided = 0;

    for (size_t i = 0; i < batch->thread_count; i++)
        undecided += batch->threads[i].undecided;
    buffer_add_char(out, '\n');
    message_write(out, catalogue, MSG_POSITIONS_JUDGED, batch->total);
    message_write(out, catalogue, MSG_POSITIONS_UNDECIDED, undecided);
    if (batch->unreadable)
        message_write(out, catalogue, MSG_POSITIONS_UNREADABLE, batch->unreadable);
    if (undecided)
        message_write(out, catalogue, MSG_POSITIONS_TRY_BUDGET);
    buffer_add_char(out, '\n');
}

static bool start_batch(struct position_batch *batch, const struct judge_options *options)
{
    bool has_tables = options->tablebase.probe;
    const struct column columns[POSITION_COLUMN_COUNT] = {
        {"fen"},
        {"white_can_mate", COLUMN_NUMBER},
        {"black_can_mate", COLUMN_NUMBER},
        {"white_proof"},
        {"black_proof"},
        {"result", .optional = !has_tables},
        {"reason", .optional = !has_tables},
    };

    batch->table = run_table(batch->run, &(struct tool_table){columns, ARRAY_LEN(columns)});
    if (!batch->table)
        return false;
    while (batch->thread_count < (size_t)MIN(batch->run->options.jobs, MAX_PARALLEL_THREADS)) {
        struct position_thread *thread = &batch->threads[batch->thread_count++];

        *thread = (struct position_thread){judge_new(options), row_new(batch->table)};
        if (!thread->judge || !thread->row)
            return sink_out_of_memory(&batch->run->sink);
    }
    return true;
}

static void free_batch(struct position_batch *batch)
{
    for (size_t i = 0; i < batch->thread_count; i++) {
        judge_free(batch->threads[i].judge);
        row_free(batch->threads[i].row);
    }
    for (size_t i = 0; i < BATCH_SIZE; i++)
        buffer_free(&batch->items[i].row);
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

    bool ok = start_batch(batch, &own->judge);
    for (size_t i = 0; ok && i < own->fens.count; i++)
        ok = add_position(batch, slice_trim(slice_of(own->fens.items[i])), (struct place){0});
    for (size_t i = 0; ok && i < own->fen_files.count; i++)
        ok = add_file(batch, own->fen_files.items[i]);
    if (ok && write_batch(batch)) {
        table_finish(batch->table, &batch->out);
        if (run->options.format == FORMAT_TEXT)
            add_summary(batch);
        run_flush(run, &batch->out);
    }
    free_batch(batch);
}
