/* The order of jobs and timers, on a clock that is moved by hand; and real threads. */
#include <inttypes.h>
#include <semaphore.h>

#include "lib/base/buffer.h"
#include "tests/cmd/service/workers/manual_clock.h"
#include "tests/suites.h"

enum {
    QUEUE_COUNT = 500,
    JOBS_PER_QUEUE = 20,
};

/* Adds its name and its time to a log. */
struct logging_job {
    struct work_job job;
    char name;
    struct buffer *log;
};

static void write_log(void *context, int64_t added_ms)
{
    const struct logging_job *logging = context;

    buffer_printf(logging->log, "%c%" PRId64 " ", logging->name, added_ms);
}

/* Three queues of a pool without threads, and the jobs a to d. */
struct logging_pool {
    struct workers *workers;
    struct work_queue *queues[3];
    struct logging_job jobs[4];
    struct buffer log;
};

static void open_pool(struct logging_pool *pool)
{
    manual_clock_set(0);
    *pool = (struct logging_pool){workers_new(0, &manual_clock)};
    for (size_t i = 0; i < ARRAY_LEN(pool->queues); i++)
        pool->queues[i] = work_queue_new(pool->workers);
    for (size_t i = 0; i < ARRAY_LEN(pool->jobs); i++)
        pool->jobs[i] =
            (struct logging_job){{write_log, &pool->jobs[i]}, (char)('a' + i), &pool->log};
}

static struct work_job *job_named(struct logging_pool *pool, char name)
{
    return &pool->jobs[name - 'a'].job;
}

static void close_pool(struct logging_pool *pool, const char *expected_log)
{
    for (size_t i = 0; i < ARRAY_LEN(pool->queues); i++)
        work_queue_free(pool->queues[i]);
    workers_free(pool->workers);
    ck_assert_str_eq(buffer_string(&pool->log), expected_log);
    buffer_free(&pool->log);
}

START_TEST(queues_take_turns_and_jobs_keep_their_time)
{
    struct logging_pool pool;

    open_pool(&pool);
    work_queue_add(pool.queues[0], job_named(&pool, 'a'));
    manual_clock_set(1);
    work_queue_add(pool.queues[0], job_named(&pool, 'b'));
    work_queue_add(pool.queues[0], job_named(&pool, 'c'));
    manual_clock_set(2);
    work_queue_add(pool.queues[1], job_named(&pool, 'd'));
    work_queue_add(pool.queues[0], job_named(&pool, 'a'));
    manual_clock_set(9);
    ck_assert_int_eq(workers_wait_ms(pool.workers), 0);
    workers_run(pool.workers);
    ck_assert_int_eq(workers_wait_ms(pool.workers), INT64_MAX);
    close_pool(&pool, "a0 d2 b1 c1 ");
}
END_TEST

START_TEST(timers_run_when_due_and_behind_what_came_before)
{
    struct logging_pool pool;

    open_pool(&pool);
    work_queue_set_timer(pool.queues[0], job_named(&pool, 'a'), 30);
    work_queue_set_timer(pool.queues[1], job_named(&pool, 'b'), 10);
    work_queue_set_timer(pool.queues[2], job_named(&pool, 'c'), 20);
    manual_clock_set(9);
    workers_run(pool.workers);
    ck_assert_int_eq(workers_wait_ms(pool.workers), 1);
    work_queue_add(pool.queues[1], job_named(&pool, 'd'));
    manual_clock_set(15);
    workers_run(pool.workers);
    manual_clock_set(30);
    workers_run(pool.workers);
    close_pool(&pool, "d9 b15 c30 a30 ");
}
END_TEST

START_TEST(a_timer_can_be_replaced_or_stopped)
{
    struct logging_pool pool;

    open_pool(&pool);
    for (size_t i = 0; i < ARRAY_LEN(pool.queues); i++)
        work_queue_set_timer(pool.queues[i], &pool.jobs[i].job, 10);
    work_queue_set_timer(pool.queues[1], job_named(&pool, 'b'), INT64_MAX);
    work_queue_set_timer(pool.queues[0], job_named(&pool, 'd'), 20);
    manual_clock_set(10);
    workers_run(pool.workers);
    manual_clock_set(20);
    workers_run(pool.workers);
    close_pool(&pool, "c10 d20 ");
}
END_TEST

START_TEST(closing_runs_the_jobs_and_drops_the_timer)
{
    struct logging_pool pool;

    open_pool(&pool);
    work_queue_add(pool.queues[0], job_named(&pool, 'a'));
    work_queue_set_timer(pool.queues[0], job_named(&pool, 'b'), 0);
    close_pool(&pool, "a0 ");
}
END_TEST

/* `done` has no lock of its own: the queue's order is all that guards it. */
struct counted_queue {
    struct work_queue *queue;
    size_t done;
    struct counted_job {
        struct work_job job;
        struct counted_queue *owner;
        size_t place;
    } jobs[JOBS_PER_QUEUE];
};

static void count(void *context, int64_t added_ms)
{
    struct counted_job *counted = context;

    (void)added_ms;
    counted->place = counted->owner->done++;
}

START_TEST(a_few_threads_keep_the_order_of_many_queues)
{
    static struct counted_queue queues[QUEUE_COUNT];
    struct workers *workers = workers_new(4, NULL);

    for (size_t i = 0; i < QUEUE_COUNT; i++)
        queues[i] = (struct counted_queue){work_queue_new(workers)};
    for (size_t k = 0; k < JOBS_PER_QUEUE; k++) {
        for (size_t i = 0; i < QUEUE_COUNT; i++) {
            struct counted_job *counted = &queues[i].jobs[k];

            *counted = (struct counted_job){{count, counted}, &queues[i]};
            work_queue_add(queues[i].queue, &counted->job);
        }
    }

    size_t in_place = 0;

    for (size_t i = 0; i < QUEUE_COUNT; i++) {
        work_queue_free(queues[i].queue);
        for (size_t k = 0; k < JOBS_PER_QUEUE; k++)
            in_place += queues[i].jobs[k].place == k;
    }
    ck_assert_uint_eq(in_place, (size_t)QUEUE_COUNT * JOBS_PER_QUEUE);
    workers_free(workers);
}
END_TEST

static void wait_on(void *semaphore, int64_t added_ms)
{
    (void)added_ms;
    sem_wait(semaphore);
}

static void post_to(void *semaphore, int64_t added_ms)
{
    (void)added_ms;
    sem_post(semaphore);
}

/* The first queue can finish only if the timer of the second runs meanwhile. */
START_TEST(a_queue_that_is_stuck_holds_up_no_other)
{
    struct workers *workers = workers_new(2, NULL);
    struct work_queue *stuck = work_queue_new(workers), *other = work_queue_new(workers);
    sem_t semaphore;
    struct work_job waiting = {wait_on, &semaphore}, posting = {post_to, &semaphore};
    int left = -1;

    ck_assert_int_eq(sem_init(&semaphore, 0, 0), 0);
    work_queue_add(stuck, &waiting);
    work_queue_set_timer(other, &posting, 5);
    work_queue_free(stuck);
    work_queue_free(other);
    sem_getvalue(&semaphore, &left);
    ck_assert_int_eq(left, 0);
    workers_free(workers);
    sem_destroy(&semaphore);
}
END_TEST

void add_workers_tests(TCase *tc)
{
    tcase_add_test(tc, queues_take_turns_and_jobs_keep_their_time);
    tcase_add_test(tc, timers_run_when_due_and_behind_what_came_before);
    tcase_add_test(tc, a_timer_can_be_replaced_or_stopped);
    tcase_add_test(tc, closing_runs_the_jobs_and_drops_the_timer);
    tcase_add_test(tc, a_few_threads_keep_the_order_of_many_queues);
    tcase_add_test(tc, a_queue_that_is_stuck_holds_up_no_other);
}
