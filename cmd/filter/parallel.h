/* Works through numbered items on several threads, for input that is not a stream of records. */
#ifndef CMD_FILTER_PARALLEL_H
#define CMD_FILTER_PARALLEL_H

#include <stddef.h>

enum {
    MAX_PARALLEL_THREADS = 64
};

/*
 * Calls `work` once for each item from 0 to before `count`, and returns when all are done. `thread`
 * is below `thread_count`, and no two calls with the same one run at once. If a thread cannot be
 * started, the others do its share.
 */
void parallel_for(size_t count, size_t thread_count,
                  void (*work)(void *context, size_t thread, size_t item), void *context);

#endif
