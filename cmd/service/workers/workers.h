/*
 * A pool of threads for work that may wait: for a lock, a disk or a long search. Whatever must be
 * done in order, such as the commands of one room, has a queue of its own. The jobs of a queue run
 * one at a time, in the order of their adding, and the queues take turns, a job each. A queue costs
 * no thread, so a few threads serve hundreds.
 *
 * Every function may be called from any thread, and from a job unless it says otherwise.
 */
#ifndef CMD_SERVICE_WORKERS_WORKERS_H
#define CMD_SERVICE_WORKERS_WORKERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct workers;
struct work_queue;

/* Its owner fills in `run` and `context`, and keeps it until it runs. `run` may free it. */
struct work_job {
    /* The time is read as the job takes its place, so no job behind it has an earlier one. */
    void (*run)(void *context, int64_t added_ms);
    void *context;

    /* The pool's own; zero at first. */
    struct work_job *next;
    int64_t added_ms;
    bool is_waiting;
};

/* As in formats/io/system_clock.h. */
struct workers_clock {
    int64_t (*now_ms)(void);
    int64_t (*monotonic_ms)(void);
};

/*
 * A NULL `clock` is the system's. The threads take no signals. With no threads, jobs run only in
 * workers_run(), which suits a program that has nobody else to serve meanwhile. NULL when out of
 * memory.
 */
struct workers *workers_new(size_t thread_count, const struct workers_clock *clock);

/* Free its queues first. Not from a job. */
void workers_free(struct workers *workers);

/* Runs jobs on the caller's thread until none is ready. */
void workers_run(struct workers *workers);

/* How long until workers_run() has something to do; INT64_MAX if nothing is planned. */
int64_t workers_wait_ms(struct workers *workers);

/* The time of day, by the clock that times the jobs. */
int64_t workers_now_ms(const struct workers *workers);

/* NULL when out of memory. */
struct work_queue *work_queue_new(struct workers *workers);

/* Stops the timer for good, and waits until the queue's jobs have run. Not from a job. */
void work_queue_finish(struct work_queue *queue);

/* Finishes it first. Takes NULL. */
void work_queue_free(struct work_queue *queue);

/* Never waits for a job. A job that is waiting already keeps its place and its time. */
void work_queue_add(struct work_queue *queue, struct work_job *job);

/* Adds `job` after `delay_ms`. A queue has one timer, which this replaces; INT64_MAX stops it. */
void work_queue_set_timer(struct work_queue *queue, struct work_job *job, int64_t delay_ms);

#endif
