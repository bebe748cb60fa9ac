/* parallel_for() does each item once. */
#include "cmd/filter/parallel.h"
#include "tests/suites.h"

enum {
    ITEM_COUNT = 1000
};

struct parallel_log {
    int calls[ITEM_COUNT];
    size_t by_thread[MAX_PARALLEL_THREADS];
};

static void log_call(void *context, size_t thread, size_t item)
{
    struct parallel_log *log = context;

    log->calls[item]++;
    log->by_thread[thread]++;
}

static const size_t thread_counts[] = {1, 3, MAX_PARALLEL_THREADS};

START_TEST(each_item_is_done_once)
{
    struct parallel_log log = {0};
    size_t total = 0;

    parallel_for(ITEM_COUNT, thread_counts[_i], log_call, &log);
    for (size_t i = 0; i < ITEM_COUNT; i++)
        ck_assert_int_eq(log.calls[i], 1);
    for (size_t thread = 0; thread < thread_counts[_i]; thread++)
        total += log.by_thread[thread];
    ck_assert_uint_eq(total, ITEM_COUNT);
}
END_TEST

void add_parallel_tests(TCase *tc)
{
    tcase_add_loop_test(tc, each_item_is_done_once, 0, ARRAY_LEN(thread_counts));
}
