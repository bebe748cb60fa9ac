/*
 * Every thread takes a block through the same five steps: read, scan, confirm, work, deliver. The
 * first, third and last are taken by one thread at a time, in the order of the blocks; so one
 * thread unpacks while the others work. A block that is done early is left for the thread that
 * delivers the one before it, so that a fast thread does not keep the pace of a slow one.
 */
#include "cmd/common/filter.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "cmd/common/delivery.h"
#include "cmd/common/feeder.h"
#include "cmd/common/joiner.h"
#include "cmd/common/worker.h"
#include "formats/record/sniff.h"
#include "lib/base/array.h"

enum {
    MAX_THREADS = 256,
    BLOCKS_OF_THREAD = 3,
    MAX_BLOCKS = MAX_THREADS * BLOCKS_OF_THREAD,
    MAX_COLUMNS = 64,
};

/* Lets the blocks through one at a time, by their turns. */
struct gate {
    pthread_mutex_t lock;
    pthread_cond_t moved;
    size_t turn;
};

struct loop {
    pthread_mutex_t feeding; /* guards the next four */
    struct feeder feeder;
    size_t turns;
    pthread_t threads[MAX_THREADS];
    size_t thread_count; /* beside the first */

    struct gate confirming;
    struct joiner joiner;
    struct gate delivering;
    struct block *waiting[MAX_BLOCKS]; /* by turn, under that gate's lock */
    struct delivery delivery;

    atomic_size_t abandoned_source;
    atomic_bool is_stopped;
};

/* Waits until all turns before `turn` have passed, and returns how many have. */
static size_t gate_await(struct gate *gate, size_t turn)
{
    pthread_mutex_lock(&gate->lock);
    while (gate->turn < turn)
        pthread_cond_wait(&gate->moved, &gate->lock);
    turn = gate->turn;
    pthread_mutex_unlock(&gate->lock);
    return turn;
}

static void gate_leave(struct gate *gate)
{
    pthread_mutex_lock(&gate->lock);
    gate->turn++;
    pthread_mutex_unlock(&gate->lock);
    pthread_cond_broadcast(&gate->moved);
}

/* The tool gets the source once all before it have been delivered. */
static bool is_taken_by_tool(struct loop *loop)
{
    const struct filter *filter = loop->delivery.filter;

    if (!filter->foreign || sniff_sees_tag(loop->feeder.source))
        return false;
    gate_await(&loop->delivering, loop->turns);
    return filter->foreign(loop->feeder.source, filter->arg);
}

static bool find_source(struct loop *loop)
{
    struct feeder *feeder = &loop->feeder;

    if (feeder->source && loop->abandoned_source != feeder->source_count)
        return true;
    while (feeder->input && feeder_open(feeder))
        if (!is_taken_by_tool(loop))
            return true;
    input_free(feeder->input);
    feeder->input = NULL;
    return false;
}

static void *work(void *context);

/* Each block after the first starts one more thread, so a small input starts none. */
static void add_thread(struct loop *loop)
{
    size_t wanted = (size_t)MIN(loop->delivery.run->options.jobs, (int64_t)MAX_THREADS);

    if (loop->thread_count + 1 < wanted &&
        pthread_create(&loop->threads[loop->thread_count], NULL, work, loop) == 0)
        loop->thread_count++;
}

static bool take_block(struct loop *loop, struct block *block)
{
    pthread_mutex_lock(&loop->feeding);

    bool has_block = !loop->is_stopped && find_source(loop);
    if (has_block) {
        feeder_read(&loop->feeder, block);
        block->turn = loop->turns++;
        if (block->turn > 0 || !block->is_last)
            add_thread(loop);
    }
    pthread_mutex_unlock(&loop->feeding);
    return has_block;
}

/* If it is the block's turn, delivers it and those that wait behind it. */
static void hand_in(struct loop *loop, struct block *block)
{
    struct gate *gate = &loop->delivering;

    pthread_mutex_lock(&gate->lock);
    loop->waiting[block->turn % MAX_BLOCKS] = block;
    for (block = block->turn == gate->turn ? block : NULL; block;
         block = loop->waiting[gate->turn % MAX_BLOCKS]) {
        pthread_mutex_unlock(&gate->lock);
        if (!loop->is_stopped && !delivery_take(&loop->delivery, block))
            loop->is_stopped = true;
        pthread_mutex_lock(&gate->lock);
        loop->waiting[gate->turn++ % MAX_BLOCKS] = NULL;
        pthread_cond_broadcast(&gate->moved);
    }
    pthread_mutex_unlock(&gate->lock);
}

static void run_block(struct loop *loop, struct block *block, struct scanner *scanner,
                      struct worker *worker)
{
    struct slice rest = buffer_slice(&block->text);

    block->failed |= !scanner || !worker;
    if (!block->failed)
        block->scan = scanner_all(scanner, &rest, block->edge);

    gate_await(&loop->confirming, block->turn);
    if (!block->failed)
        joiner_confirm(&loop->joiner, block, scanner, rest);
    if (loop->joiner.has_given_up)
        loop->abandoned_source = loop->joiner.source;
    gate_leave(&loop->confirming);

    if (!block->failed)
        worker_run(worker, block);
    hand_in(loop, block);
}

/* How many deliveries it takes before the block can be used again. */
static size_t free_from(const struct block *block)
{
    return block->source ? block->turn + 1 : 0;
}

/* The first of a thread's blocks that has been delivered, or was never used. */
static struct block *spare_block(struct loop *loop, struct block *blocks)
{
    size_t soonest = SIZE_MAX;

    for (size_t i = 0; i < BLOCKS_OF_THREAD; i++)
        soonest = MIN(soonest, free_from(&blocks[i]));

    size_t delivered = gate_await(&loop->delivering, soonest);
    while (free_from(blocks) > delivered)
        blocks++;
    return blocks;
}

static void *work(void *context)
{
    struct loop *loop = context;
    struct delivery *delivery = &loop->delivery;
    const struct options *options = &delivery->run->options;
    struct scanner *scanner = scanner_new(encoding_page(&options->encoding));
    struct worker *worker = worker_new(delivery->filter, options, delivery->table);
    struct block blocks[BLOCKS_OF_THREAD] = {{0}};

    for (struct block *block = blocks; take_block(loop, block); block = spare_block(loop, blocks))
        run_block(loop, block, scanner, worker);

    pthread_mutex_lock(&loop->feeding);
    worker_free(worker, delivery->totals.tallies);
    pthread_mutex_unlock(&loop->feeding);
    scanner_free(scanner);
    for (size_t i = 0; i < BLOCKS_OF_THREAD; i++) {
        gate_await(&loop->delivering, free_from(&blocks[i]));
        block_free(&blocks[i]);
    }
    return NULL;
}

static const struct column game_columns[GAME_COLUMN_COUNT] = {
    {"file"},
    {"game", COLUMN_NUMBER},
    {"line", COLUMN_NUMBER},
    {"kind"},
    {"round"},
    {"white"},
    {"black"},
    {"result"},
    {"played", COLUMN_NUMBER},
    {"plies", COLUMN_NUMBER},
};

/* False after a reported failure. */
static bool make_table(struct run *run, const struct filter *filter, struct table **out)
{
    const struct options *options = &run->options;
    struct column columns[MAX_COLUMNS];
    bool is_text = options->format == FORMAT_TEXT;
    const char *usual = is_text && filter->text_fields ? filter->text_fields : filter->fields;
    struct finding why;

    if (!filter->columns || !(FORMAT_BIT(options->format) & TABLE_FORMATS))
        return true;
    memcpy(columns, game_columns, sizeof(game_columns));
    memcpy(columns + GAME_COLUMN_COUNT, filter->columns, filter->column_count * sizeof(*columns));

    struct table_layout layout = {
        .format = options->format,
        .colour = options->colour,
        .columns = columns,
        .column_count = GAME_COLUMN_COUNT + filter->column_count,
        .fields = options->fields ? options->fields : usual,
        .has_tags = true,
        .hides_empty = !options->fields,
        .streams = true,
    };
    if ((*out = table_new(&layout, &why)))
        return true;
    why.severity = SEVERITY_FATAL;
    run_report(run, NULL, &why);
    return false;
}

bool filter_run_files(struct run *run, const struct filter *filter, const char *const *files,
                      size_t count)
{
    struct loop loop = {
        .feeding = PTHREAD_MUTEX_INITIALIZER,
        .confirming = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER},
        .delivering = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER},
        .delivery = {.run = run, .filter = filter},
    };

    if (!make_table(run, filter, &loop.delivery.table))
        return false;
    if (!(loop.feeder.input = input_new(files, count, &run->options.encoding)))
        sink_out_of_memory(&run->sink);
    progress_start(&loop.delivery.progress);
    work(&loop);
    /* The first thread has found the input at an end, so no more are started. */
    for (size_t i = 0; i < loop.thread_count; i++)
        pthread_join(loop.threads[i], NULL);

    delivery_finish(&loop.delivery);
    table_free(loop.delivery.table);
    input_free(loop.feeder.input);
    buffer_free(&loop.feeder.tail);
    buffer_free(&loop.joiner.left);
    return !run_failed(run);
}

bool filter_run(struct run *run, const struct filter *filter)
{
    static const char *const standard_input[] = {"-"};
    const struct cli_list *files = &run->options.files;

    if (!run_has_input(run))
        return false;
    if (files->count == 0)
        return filter_run_files(run, filter, standard_input, 1);
    return filter_run_files(run, filter, files->items, files->count);
}
