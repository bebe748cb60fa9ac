#include "cmd/adjudicate/positions.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "formats/io/input.h"
#include "lib/base/array.h"
#include "lib/game/chess/fen.h"

enum {
    BATCH_SIZE = 2048,
    MAX_WORKERS = 64,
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
    struct line line; /* of no moves */
    struct buffer row;
};

struct position_worker {
    struct position_batch *batch;
    struct judge *judge;
    struct row *row;
    size_t undecided;
    pthread_t thread;
};

/* Threads answer a batch side by side; its rows then come out in order. */
struct position_batch {
    struct run *run;
    struct table *table;
    struct batch_position questions[BATCH_SIZE];
    size_t count;
    atomic_size_t next;
    struct position_worker workers[MAX_WORKERS];
    size_t worker_count;
    size_t total, unreadable;
    struct buffer out;
};

void proof_write(struct position position, const struct move *moves, size_t plies,
                 struct buffer *out)
{
    for (size_t i = 0; i < plies; i++) {
        if (i)
            buffer_add_char(out, ' ');
        position.game->ops->write_move(&position, moves[i], (struct notation){STYLE_UCI}, out);
        position_play(&position, moves[i]);
    }
}

static void fill_mate(struct position_worker *worker, const struct position *position,
                      enum colour winner)
{
    static const char *const answers[] = {
        [MATE_UNDECIDED] = "?", [MATE_POSSIBLE] = "1", [MATE_IMPOSSIBLE] = "0"};
    struct row *row = worker->row;

    if (!row_wants(row, POSITION_CAN_MATE + winner) && !row_wants(row, POSITION_PROOF + winner))
        return;

    struct mate_verdict verdict = judge_can_mate(worker->judge, position_chess(position), winner);
    worker->undecided += verdict.answer == MATE_UNDECIDED;
    row_string(row, POSITION_CAN_MATE + winner, answers[verdict.answer]);
    if (verdict.answer == MATE_POSSIBLE && row_wants(row, POSITION_PROOF + winner))
        proof_write(*position, verdict.line, verdict.plies, row_cell(row, POSITION_PROOF + winner));
}

/* As for an unfinished game that stands there. */
static bool fill_result(struct position_worker *worker, const struct line *line)
{
    struct ruleset rules;
    struct evidence evidence = {.line = line, .rules = &rules};
    struct ruling ruling;

    if (!row_wants(worker->row, POSITION_RESULT) && !row_wants(worker->row, POSITION_REASON))
        return true;
    ruleset_for(worker->batch->run->options.rules, line->start.game, (struct slice){0}, &rules,
                NULL);
    if (!judge_game(worker->judge, &evidence, &ruling, NULL))
        return false;
    row_string(worker->row, POSITION_RESULT, result_name(ruling.result));
    row_string(worker->row, POSITION_REASON, reason_name(ruling.reason));
    return true;
}

static void *work(void *context)
{
    struct position_worker *worker = context;
    struct position_batch *batch = worker->batch;

    for (size_t i; (i = atomic_fetch_add(&batch->next, 1)) < batch->count;) {
        struct batch_position *question = &batch->questions[i];

        row_text(worker->row, POSITION_FEN, question->fen);
        if (question->is_readable) {
            fill_mate(worker, &question->line.start, WHITE);
            fill_mate(worker, &question->line.start, BLACK);
            question->row.failed |= !fill_result(worker, &question->line);
        }
        buffer_clear(&question->row);
        row_end(worker->row, &question->row);
    }
    return NULL;
}

static bool answer_batch(struct position_batch *batch)
{
    size_t started = 1;

    atomic_store(&batch->next, 0);
    while (started < MIN(batch->worker_count, batch->count) &&
           !pthread_create(&batch->workers[started].thread, NULL, work, &batch->workers[started]))
        started++;
    work(&batch->workers[0]);
    while (started > 1)
        pthread_join(batch->workers[--started].thread, NULL);
    for (size_t i = 0; i < batch->count; i++) {
        table_feed(batch->table, buffer_slice(&batch->questions[i].row), &batch->out);
        batch->out.failed |= batch->questions[i].row.failed;
    }
    batch->count = 0;
    return run_flush(batch->run, &batch->out);
}

struct fen_origin {
    struct run *run;
    const char *file; /* NULL for --fen */
    size_t line;
};

static void report_at_origin(void *context, const struct finding *finding)
{
    const struct fen_origin *origin = context;
    struct finding placed = *finding;

    placed.place = (struct place){.line = origin->line, .column = origin->line ? 1 : 0};
    run_report(origin->run, origin->file, &placed);
}

static bool ask(struct position_batch *batch, struct slice fen, struct fen_origin origin)
{
    struct batch_position *question = &batch->questions[batch->count++];
    const struct game *game = batch->run->options.game;
    struct sink sink = {report_at_origin, &origin};
    struct setup setup = {.fen = fen, .unchecked = true, .warnings = &sink};
    struct position position;
    struct finding why;

    if (!game)
        game = chess_fen_is_960(fen) ? &chess960_game : &chess_game;
    question->fen = fen;
    question->is_readable = fen.len
                                ? position_setup(&position, game, &setup, &why)
                                : legacy_finding_set(&why, FINDING_BAD_SETUP, "the FEN is empty");
    if (question->is_readable)
        line_start(&question->line, &position);
    else
        sink_take(&sink, &why);
    batch->total++;
    batch->unreadable += !question->is_readable;
    return batch->count < BATCH_SIZE || answer_batch(batch);
}

/* A table will do, with the FENs in its first column. */
static struct slice first_cell(struct slice line)
{
    size_t len = 0;

    line = slice_trim(line);
    slice_skip(&line, "\"");
    while (len < line.len && !strchr("\t,;\"", line.data[len]))
        len++;
    return slice_trim(slice_take(line, len));
}

static struct slice take_line(struct slice *text)
{
    struct slice line = slice_run(text, ascii_is_line_end, false);

    slice_skip(text, "\r");
    slice_skip(text, "\n");
    return line;
}

static bool ask_file(struct position_batch *batch, const char *path)
{
    struct fen_origin origin = {batch->run, strcmp(path, "-") == 0 ? "<stdin>" : path};
    struct buffer text = {0};
    struct finding why;
    bool ok = input_read_text(path, &batch->run->options.encoding, MAX_FILE_BYTES, &text, &why);

    if (!ok) {
        why.severity = SEVERITY_FATAL;
        run_report(batch->run, origin.file, &why);
    }
    for (struct slice rest = buffer_slice(&text); ok && rest.len;) {
        struct slice fen = first_cell(take_line(&rest));

        origin.line++;
        if (fen.len && fen.data[0] != '#' && !slice_is_caseless(fen, "fen"))
            ok = ask(batch, fen, origin);
    }
    ok = ok && answer_batch(batch);
    buffer_free(&text);
    return ok;
}

static void finish(struct position_batch *batch)
{
    size_t undecided = 0;

    table_finish(batch->table, &batch->out);
    for (size_t i = 0; i < batch->worker_count; i++)
        undecided += batch->workers[i].undecided;
    if (batch->run->options.format == FORMAT_TEXT) {
        buffer_add_char(&batch->out, '\n');
        style_add_count(&batch->out, batch->total, "position: ", "positions: ");
        style_add_count(&batch->out, undecided, "question undecided", "questions undecided");
        if (batch->unreadable) {
            buffer_add_string(&batch->out, ", ");
            style_add_count(&batch->out, batch->unreadable, "unreadable", "unreadable");
        }
        buffer_add_string(&batch->out, undecided ? "; try a larger --budget\n" : "\n");
    }
    run_flush(batch->run, &batch->out);
}

static bool prepare(struct position_batch *batch, const struct judge_options *options)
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

    batch->table = run_table(batch->run, columns, ARRAY_LEN(columns), NULL);
    if (!batch->table)
        return false;
    while (batch->worker_count < (size_t)MIN(batch->run->options.jobs, MAX_WORKERS)) {
        struct position_worker *worker = &batch->workers[batch->worker_count++];

        *worker = (struct position_worker){batch, judge_new(options), row_new(batch->table)};
        if (!worker->judge || !worker->row)
            return sink_out_of_memory(&batch->run->sink);
    }
    return true;
}

static void batch_free(struct position_batch *batch)
{
    for (size_t i = 0; i < batch->worker_count; i++) {
        judge_free(batch->workers[i].judge);
        row_free(batch->workers[i].row);
    }
    for (size_t i = 0; i < BATCH_SIZE; i++)
        buffer_free(&batch->questions[i].row);
    table_free(batch->table);
    buffer_free(&batch->out);
    free(batch);
}

static bool suits_positions(struct run *run)
{
    const struct game *game = run->options.game;

    if (game && game != &chess_game && game != &chess960_game)
        return legacy_run_usage_error(
            run, "--fen and --fens are for chess and Chess960, not for %s", game->title);
    if (run->options.format != FORMAT_RECORDS)
        return true;
    run->options.format = FORMAT_TEXT;
    return !run->options.to || legacy_run_usage_error(run, "positions give a table, not records");
}

void positions_judge(struct run *run, const struct position_sources *sources,
                     const struct judge_options *options)
{
    if (!suits_positions(run))
        return;

    struct position_batch *batch = calloc(1, sizeof(*batch));
    if (!batch) {
        sink_out_of_memory(&run->sink);
        return;
    }
    batch->run = run;

    bool ok = prepare(batch, options);
    for (size_t i = 0; ok && i < sources->fens.count; i++)
        ok = ask(batch, slice_trim(slice_of(sources->fens.items[i])), (struct fen_origin){run});
    for (size_t i = 0; ok && i < sources->files.count; i++)
        ok = ask_file(batch, sources->files.items[i]);
    if (ok && answer_batch(batch))
        finish(batch);
    batch_free(batch);
}
