/* One mutex guards the pool and all its queues. It is never held while a job runs. */
#include "cmd/service/workers/workers.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>

#include "formats/io/system_clock.h"
#include "lib/base/array.h"
#include "lib/clock/time.h"

enum {
    NS_PER_MS = 1000000
};

struct work_queue {
    struct workers *workers;
    struct work_job *first_job, *last_job;
    bool is_active; /* it is among the ready queues, or one of its jobs is running */
    bool is_closing;
    struct work_queue *next_ready;

    bool has_timer;
    struct work_job *timer_job;
    int64_t due_ms; /* by the monotonic clock */
    struct work_queue *earlier_timer, *later_timer;
};

struct workers {
    struct workers_clock clock;
    pthread_mutex_t mutex;
    pthread_cond_t has_work;
    pthread_cond_t has_emptied; /* a queue that is closing */
    struct work_queue *first_ready, *last_ready;
    struct work_queue *first_timer, *last_timer;
    bool is_stopping;
    size_t thread_count;
    pthread_t threads[];
};

static void add_ready(struct work_queue *queue)
{
    struct workers *workers = queue->workers;

    queue->is_active = true;
    queue->next_ready = NULL;
    *(workers->first_ready ? &workers->last_ready->next_ready : &workers->first_ready) = queue;
    workers->last_ready = queue;
    pthread_cond_signal(&workers->has_work);
}

static void add_job(struct work_queue *queue, struct work_job *job)
{
    if (job->is_waiting)
        return;
    job->is_waiting = true;
    job->added_ms = workers_now_ms(queue->workers);
    job->next = NULL;
    *(queue->first_job ? &queue->last_job->next : &queue->first_job) = job;
    queue->last_job = job;
    if (!queue->is_active)
        add_ready(queue);
}

static void remove_timer(struct work_queue *queue)
{
    struct workers *workers = queue->workers;
    struct work_queue *earlier = queue->earlier_timer, *later = queue->later_timer;

    if (!queue->has_timer)
        return;
    *(earlier ? &earlier->later_timer : &workers->first_timer) = later;
    *(later ? &later->earlier_timer : &workers->last_timer) = earlier;
    queue->has_timer = false;
}

/* The search starts at the end, since a new timer is mostly the latest. */
static void insert_timer(struct work_queue *queue, struct work_job *job, int64_t due_ms)
{
    struct workers *workers = queue->workers;
    struct work_queue *earlier = workers->last_timer, *later = NULL;

    for (; earlier && earlier->due_ms > due_ms; earlier = earlier->earlier_timer)
        later = earlier;
    queue->has_timer = true;
    queue->timer_job = job;
    queue->due_ms = due_ms;
    queue->earlier_timer = earlier;
    queue->later_timer = later;
    *(earlier ? &earlier->later_timer : &workers->first_timer) = queue;
    *(later ? &later->earlier_timer : &workers->last_timer) = queue;
    /* Every idle thread must learn of it: any one of them may be given a long job first. */
    if (!earlier)
        pthread_cond_broadcast(&workers->has_work);
}

static int64_t timer_wait_ms(const struct workers *workers)
{
    if (!workers->first_timer)
        return INT64_MAX;
    return MAX(workers->first_timer->due_ms - workers->clock.monotonic_ms(), 0);
}

static void add_due_jobs(struct workers *workers)
{
    while (timer_wait_ms(workers) == 0) {
        struct work_queue *queue = workers->first_timer;

        add_job(queue, queue->timer_job);
        remove_timer(queue);
    }
}

/* False if no job is ready. Lets go of the mutex while the job runs. */
static bool run_next_job(struct workers *workers)
{
    add_due_jobs(workers);

    struct work_queue *queue = workers->first_ready;

    if (!queue)
        return false;

    struct work_job job = *queue->first_job;

    workers->first_ready = queue->next_ready;
    queue->first_job->is_waiting = false;
    queue->first_job = job.next;
    pthread_mutex_unlock(&workers->mutex);
    job.run(job.context, job.added_ms);
    pthread_mutex_lock(&workers->mutex);
    queue->is_active = false;
    if (queue->first_job)
        add_ready(queue);
    else if (queue->is_closing)
        pthread_cond_broadcast(&workers->has_emptied);
    return true;
}

static void wait_for_work(struct workers *workers)
{
    int64_t wait_ms = timer_wait_ms(workers);

    if (wait_ms == INT64_MAX) {
        pthread_cond_wait(&workers->has_work, &workers->mutex);
        return;
    }

    int64_t until_ms = system_clock_monotonic_ms() + wait_ms;
    const struct timespec until = {(time_t)(until_ms / SECOND_MS),
                                   (long)(until_ms % SECOND_MS) * NS_PER_MS};

    pthread_cond_timedwait(&workers->has_work, &workers->mutex, &until);
}

static void *run_thread(void *context)
{
    struct workers *workers = context;

    pthread_mutex_lock(&workers->mutex);
    while (!workers->is_stopping)
        if (!run_next_job(workers))
            wait_for_work(workers);
    pthread_mutex_unlock(&workers->mutex);
    return NULL;
}

/* A thread inherits its mask. A signal must reach the thread whose poll() it is to interrupt. */
static bool start_threads(struct workers *workers, size_t count)
{
    sigset_t blocked, before;

    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    while (workers->thread_count < count &&
           pthread_create(&workers->threads[workers->thread_count], NULL, run_thread, workers) == 0)
        workers->thread_count++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return workers->thread_count == count;
}

struct workers *workers_new(size_t thread_count, const struct workers_clock *clock)
{
    static const struct workers_clock system = {system_clock_now_ms, system_clock_monotonic_ms};
    struct workers *workers = calloc(1, sizeof *workers + thread_count * sizeof(pthread_t));
    pthread_condattr_t monotonic;

    if (!workers)
        return NULL;
    workers->clock = clock ? *clock : system;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&workers->has_work, &monotonic);
    pthread_condattr_destroy(&monotonic);
    pthread_cond_init(&workers->has_emptied, NULL);
    pthread_mutex_init(&workers->mutex, NULL);
    if (!thread_count || start_threads(workers, thread_count))
        return workers;
    workers_free(workers);
    return NULL;
}

void workers_free(struct workers *workers)
{
    if (!workers)
        return;
    pthread_mutex_lock(&workers->mutex);
    workers->is_stopping = true;
    pthread_cond_broadcast(&workers->has_work);
    pthread_mutex_unlock(&workers->mutex);
    for (size_t i = 0; i < workers->thread_count; i++)
        pthread_join(workers->threads[i], NULL);
    pthread_cond_destroy(&workers->has_work);
    pthread_cond_destroy(&workers->has_emptied);
    pthread_mutex_destroy(&workers->mutex);
    free(workers);
}

void workers_run(struct workers *workers)
{
    pthread_mutex_lock(&workers->mutex);
    while (run_next_job(workers))
        continue;
    pthread_mutex_unlock(&workers->mutex);
}

int64_t workers_wait_ms(struct workers *workers)
{
    pthread_mutex_lock(&workers->mutex);

    int64_t wait_ms = workers->first_ready ? 0 : timer_wait_ms(workers);

    pthread_mutex_unlock(&workers->mutex);
    return wait_ms;
}

int64_t workers_now_ms(const struct workers *workers)
{
    return workers->clock.now_ms();
}

struct work_queue *work_queue_new(struct workers *workers)
{
    struct work_queue *queue = calloc(1, sizeof *queue);

    if (queue)
        queue->workers = workers;
    return queue;
}

void work_queue_finish(struct work_queue *queue)
{
    struct workers *workers = queue->workers;

    pthread_mutex_lock(&workers->mutex);
    queue->is_closing = true;
    remove_timer(queue);
    while (queue->is_active)
        if (workers->thread_count || !run_next_job(workers))
            pthread_cond_wait(&workers->has_emptied, &workers->mutex);
    pthread_mutex_unlock(&workers->mutex);
}

void work_queue_free(struct work_queue *queue)
{
    if (queue)
        work_queue_finish(queue);
    free(queue);
}

void work_queue_add(struct work_queue *queue, struct work_job *job)
{
    struct workers *workers = queue->workers;

    pthread_mutex_lock(&workers->mutex);
    add_job(queue, job);
    pthread_mutex_unlock(&workers->mutex);
}

void work_queue_set_timer(struct work_queue *queue, struct work_job *job, int64_t delay_ms)
{
    struct workers *workers = queue->workers;

    pthread_mutex_lock(&workers->mutex);
    remove_timer(queue);
    if (delay_ms != INT64_MAX && !queue->is_closing)
        insert_timer(queue, job, workers->clock.monotonic_ms() + delay_ms);
    pthread_mutex_unlock(&workers->mutex);
}
