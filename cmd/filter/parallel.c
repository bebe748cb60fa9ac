#include "cmd/filter/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

struct parallel_work {
    void (*work)(void *context, size_t thread, size_t item);
    void *context;
    size_t count;
    atomic_size_t next_item;
    atomic_size_t next_thread;
};

static void *take_items(void *context)
{
    struct parallel_work *shared = context;
    size_t thread = atomic_fetch_add(&shared->next_thread, 1);

    for (size_t item; (item = atomic_fetch_add(&shared->next_item, 1)) < shared->count;)
        shared->work(shared->context, thread, item);
    return NULL;
}

void parallel_for(size_t count, size_t thread_count,
                  void (*work)(void *context, size_t thread, size_t item), void *context)
{
    struct parallel_work shared = {.work = work, .context = context, .count = count};
    pthread_t threads[MAX_PARALLEL_THREADS];
    size_t started = 1; /* the caller is the first */

    while (started < thread_count && started < count && started < MAX_PARALLEL_THREADS &&
           pthread_create(&threads[started], NULL, take_items, &shared) == 0)
        started++;
    take_items(&shared);
    while (started > 1)
        pthread_join(threads[--started], NULL);
}
