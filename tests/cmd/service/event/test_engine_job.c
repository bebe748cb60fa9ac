/* The engine's work, called without a command line. */
#include "cmd/service/event/engine_job.h"
#include "formats/trf/trf.h"
#include "lib/pairing/pairing.h"
#include "tests/suites.h"

START_TEST(generated_event_is_finished_and_has_a_checklist)
{
    const struct engine_request request = {ENGINE_TASK_GENERATE, pairing_system_default(),
                                           .wants_checklist = true, .has_seed = true, .seed = 1};
    struct engine_answer answer = {0};

    ck_assert(engine_job_run(&request, NULL, &answer));
    ck_assert(slice_starts(buffer_slice(&answer.checklist), "Round 1\n"));

    struct event *event = trf_read(buffer_slice(&answer.output), NULL);
    ck_assert(event && pairing_is_finished(event));
    event_free(event);
    buffer_free(&answer.output);
    buffer_free(&answer.checklist);
}
END_TEST

static void keep_finding(void *context, const struct finding *finding)
{
    *(struct finding *)context = *finding;
}

START_TEST(missing_event_is_a_finding_about_its_file)
{
    const struct engine_request request = {ENGINE_TASK_PAIR, pairing_system_default(),
                                           "no such folder/event.trf"};
    struct engine_answer answer = {0};
    struct finding finding = {0};

    ck_assert(!engine_job_run(&request, &(struct sink){keep_finding, &finding}, &answer));
    ck_assert_int_eq(finding.code, FINDING_UNREADABLE_FILE);
    ck_assert_str_eq(finding.place.file, request.event_path);
    ck_assert_uint_eq(answer.output.len, 0);
}
END_TEST

void add_engine_job_tests(TCase *tc)
{
    tcase_add_test(tc, generated_event_is_finished_and_has_a_checklist);
    tcase_add_test(tc, missing_event_is_a_finding_about_its_file);
}
