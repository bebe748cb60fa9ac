/*
 * Every thread takes a block through the same five steps: read, scan, confirm, work, write. The
 * first, third and last are taken by one thread at a time, in the order of the blocks; so one
 * thread unpacks while the others work. A block that is done early is left for the thread that
 * writes the one before it, so that a fast thread does not keep the pace of a slow one.
 */
#include "cmd/filter/filter.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "cmd/filter/block_joiner.h"
#include "cmd/filter/block_reader.h"
#include "cmd/filter/block_writer.h"
#include "cmd/filter/worker.h"
#include "formats/record/sniff.h"
#include "lib/base/array.h"

enum {
    MAX_THREADS = 256,
    BLOCKS_OF_THREAD = 3,
    MAX_BLOCKS = MAX_THREADS * BLOCKS_OF_THREAD,
};

/* Lets the blocks through one at a time, by their turns. */
struct turn_lock {
    pthread_mutex_t lock;
    pthread_cond_t moved;
    size_t turn;
};

struct filter_loop {
    pthread_mutex_t reading; /* guards the next four */
    struct block_reader reader;
    size_t turns;
    pthread_t threads[MAX_THREADS];
    size_t thread_count; /* beside the first */

    struct turn_lock confirming;
    struct block_joiner joiner;
    struct turn_lock writing;
    struct block *waiting[MAX_BLOCKS]; /* by turn, under that lock */
    struct block_writer writer;

    atomic_size_t abandoned_source;
    atomic_bool is_stopped;
};

/* Waits until all turns before `turn` have passed, and returns how many have. */
static size_t turn_await(struct turn_lock *order, size_t turn)
{
    pthread_mutex_lock(&order->lock);
    while (order->turn < turn)
        pthread_cond_wait(&order->moved, &order->lock);
    turn = order->turn;
    pthread_mutex_unlock(&order->lock);
    return turn;
}

static void turn_end(struct turn_lock *order)
{
    pthread_mutex_lock(&order->lock);
    order->turn++;
    pthread_mutex_unlock(&order->lock);
    pthread_cond_broadcast(&order->moved);
}

/* The tool gets the source once all before it have been written. */
static bool is_taken_by_tool(struct filter_loop *loop)
{
    const struct filter *filter = loop->writer.filter;

    if (!filter->take_other_source || sniff_sees_tag(loop->reader.source))
        return false;
    turn_await(&loop->writing, loop->turns);
    return filter->take_other_source(loop->reader.source, filter->arg);
}

static bool find_source(struct filter_loop *loop)
{
    struct block_reader *reader = &loop->reader;

    if (reader->source && loop->abandoned_source != reader->source_count)
        return true;
    while (reader->input && block_reader_open(reader))
        if (!is_taken_by_tool(loop))
            return true;
    input_free(reader->input);
    reader->input = NULL;
    return false;
}

static void *work(void *context);

/* Each block after the first starts one more thread, so a small input starts none. */
static void add_thread(struct filter_loop *loop)
{
    size_t wanted = (size_t)MIN(loop->writer.run->options.jobs, (int64_t)MAX_THREADS);

    if (loop->thread_count + 1 < wanted &&
        pthread_create(&loop->threads[loop->thread_count], NULL, work, loop) == 0)
        loop->thread_count++;
}

static bool take_block(struct filter_loop *loop, struct block *block)
{
    pthread_mutex_lock(&loop->reading);

    bool has_block = !loop->is_stopped && find_source(loop);
    if (has_block) {
        block_reader_read(&loop->reader, block);
        block->turn = loop->turns++;
        if (block->turn > 0 || !block->is_last)
            add_thread(loop);
    }
    pthread_mutex_unlock(&loop->reading);
    return has_block;
}

/* If it is the block's turn, writes it and those that wait behind it. */
static void write_in_order(struct filter_loop *loop, struct block *block)
{
    struct turn_lock *order = &loop->writing;

    pthread_mutex_lock(&order->lock);
    loop->waiting[block->turn % MAX_BLOCKS] = block;
    for (block = block->turn == order->turn ? block : NULL; block;
         block = loop->waiting[order->turn % MAX_BLOCKS]) {
        pthread_mutex_unlock(&order->lock);
        if (!loop->is_stopped && !block_writer_write(&loop->writer, block))
            loop->is_stopped = true;
        pthread_mutex_lock(&order->lock);
        loop->waiting[order->turn++ % MAX_BLOCKS] = NULL;
        pthread_cond_broadcast(&order->moved);
    }
    pthread_mutex_unlock(&order->lock);
}

static void write_part(void *context, struct block *block)
{
    struct filter_loop *loop = context;

    turn_await(&loop->writing, block->turn);
    if (!loop->is_stopped && !block_writer_write_part(&loop->writer, block))
        loop->is_stopped = true;
}

static void run_block(struct filter_loop *loop, struct block *block, struct scanner *scanner,
                      struct filter_worker *worker)
{
    struct slice rest = buffer_slice(&block->text);

    block->failed |= !scanner || !worker;
    if (!block->failed)
        block->scan = scanner_all(scanner, &rest, block->edge);

    turn_await(&loop->confirming, block->turn);
    if (!block->failed)
        block_joiner_confirm(&loop->joiner, block, scanner, rest);
    if (loop->joiner.has_given_up)
        loop->abandoned_source = loop->joiner.source;
    turn_end(&loop->confirming);

    if (!block->failed)
        worker_run(worker, block);
    write_in_order(loop, block);
}

/* How many blocks must be written before this one can be used again. */
static size_t free_from(const struct block *block)
{
    return block->source ? block->turn + 1 : 0;
}

/* The first of a thread's blocks that has been written, or was never used. */
static struct block *spare_block(struct filter_loop *loop, struct block *blocks)
{
    size_t soonest = SIZE_MAX;

    for (size_t i = 0; i < BLOCKS_OF_THREAD; i++)
        soonest = MIN(soonest, free_from(&blocks[i]));

    size_t written = turn_await(&loop->writing, soonest);
    while (free_from(blocks) > written)
        blocks++;
    return blocks;
}

static void *work(void *context)
{
    struct filter_loop *loop = context;
    struct block_writer *writer = &loop->writer;
    const struct options *options = &writer->run->options;
    struct scanner *scanner = scanner_new(encoding_page(&options->encoding));
    struct filter_worker *worker = worker_new(writer->filter, writer->run, writer->table,
                                              (struct part_writer){write_part, loop});
    struct block blocks[BLOCKS_OF_THREAD] = {{0}};

    for (struct block *block = blocks; take_block(loop, block); block = spare_block(loop, blocks))
        run_block(loop, block, scanner, worker);

    pthread_mutex_lock(&loop->reading);
    worker_free(worker, writer->summary.counts);
    pthread_mutex_unlock(&loop->reading);
    scanner_free(scanner);
    for (size_t i = 0; i < BLOCKS_OF_THREAD; i++) {
        turn_await(&loop->writing, free_from(&blocks[i]));
        block_free(&blocks[i]);
    }
    return NULL;
}

/* What an earlier run left in a folder is no input. An event is, since it is written back. */
static void pass_over_outputs(struct input *input, const struct options *options,
                              const struct filter *filter)
{
    if (options->format != FORMAT_TRF)
        input_pass_over(input, options->output);
    input_pass_over(input, filter->other_output);
}

bool filter_run_files(struct run *run, const struct filter *filter, const char *const *files,
                      size_t count)
{
    struct filter_loop loop = {
        .reading = PTHREAD_MUTEX_INITIALIZER,
        .confirming = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER},
        .writing = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER},
        .writer = {.run = run, .filter = filter},
    };

    if (filter->table && FORMAT_BIT(run->options.format) & TABLE_FORMATS &&
        !(loop.writer.table = run_table(run, filter->table)))
        return false;
    if (!(loop.reader.input = input_new(files, count, &run->options.encoding)))
        sink_out_of_memory(&run->sink);
    else
        pass_over_outputs(loop.reader.input, &run->options, filter);
    progress_start(&loop.writer.progress);
    work(&loop);
    /* The first thread has found the input at an end, so no more are started. */
    for (size_t i = 0; i < loop.thread_count; i++)
        pthread_join(loop.threads[i], NULL);

    block_writer_finish(&loop.writer);
    table_free(loop.writer.table);
    input_free(loop.reader.input);
    buffer_free(&loop.reader.tail);
    buffer_free(&loop.joiner.left);
    return !run_failed(run);
}

bool filter_run(struct run *run, const struct filter *filter)
{
    const struct job_inputs inputs = options_inputs(&run->options);

    return run_has_input(run) &&
           filter_run_files(run, filter, inputs.operands, inputs.operand_count);
}
