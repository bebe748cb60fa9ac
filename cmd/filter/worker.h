/* Runs a filter's `each` over the games of a block. One for each thread. */
#ifndef CMD_FILTER_WORKER_H
#define CMD_FILTER_WORKER_H

#include "cmd/filter/block.h"
#include "cmd/filter/filter.h"

/* Writes all the output that a block has so far, in the middle of a job. */
struct part_writer {
    void (*write)(void *context, struct block *block);
    void *context;
};

/* Borrows its arguments; `table` may be NULL. NULL when out of memory. */
struct filter_worker *worker_new(const struct filter *filter, const struct run *run,
                                 const struct table *table, struct part_writer parts);

/* Fills in the last part of a confirmed block. */
void worker_run(struct filter_worker *worker, struct block *block);

/* First adds the worker's counts for the summary to `counts`. */
void worker_free(struct filter_worker *worker, size_t counts[MAX_SUMMARY_COUNTS]);

#endif
