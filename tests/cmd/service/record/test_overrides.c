/* Options that are written into a record as tags. */
#include "cmd/service/record/overrides.h"
#include "tests/cmd/service/sample_record.h"
#include "tests/suites.h"

static const struct {
    const char *record, *name, *setting, *tag;
} requests[] = {
    {"[Event \"?\"]\n\n1. e4 *\n", "uscf", NULL, "[Rules \"uscf\"]"},
    {"[Event \"?\"]\n\n1. e4 *\n", NULL, "points=3,1,0", "points=3,1,0"},
    {"[Event \"?\"]\n\n1. c3-d4 *\n", "uscf", NULL, NULL},
    {"[Event \"?\"]\n\n1. c3-d4 *\n", "uscf", "points=3,1,0", "[Rules \"shashki"},
};

START_TEST(a_request_for_rules_becomes_a_tag)
{
    struct rules_request *request = rules_request_new();
    struct overrides overrides = {.reading.rules = request, .changes_keys = requests[_i].setting};
    struct sample_record sample;

    ck_assert(!requests[_i].name || rules_request_name(request, slice_of(requests[_i].name), NULL));
    ck_assert(!requests[_i].setting ||
              rules_request_set(request, slice_of(requests[_i].setting), NULL));
    sample_record_open(&sample, requests[_i].record, &overrides.reading);
    overrides_write_tags(&overrides, sample.reading, &sample.edits);
    if (requests[_i].tag)
        assert_contains(sample_record_edited(&sample), requests[_i].tag);
    else
        ck_assert_str_eq(sample_record_edited(&sample), requests[_i].record);
    sample_record_free(&sample);
    rules_request_free(request);
}
END_TEST

START_TEST(a_control_keeps_the_one_that_it_overrides)
{
    struct sample_record sample;

    sample_record_open(&sample, "[TimeControl \"60\"]\n\n1. e4 *\n", NULL);
    overrides_write_tags(&(struct overrides){.control = "5m"}, sample.reading, &sample.edits);
    assert_contains(sample_record_edited(&sample),
                    "[TimeControl \"5m\"]\n[RecordedTimeControl \"60\"]");
    sample_record_free(&sample);
}
END_TEST

void add_overrides_tests(TCase *tc)
{
    tcase_add_loop_test(tc, a_request_for_rules_becomes_a_tag, 0, ARRAY_LEN(requests));
    tcase_add_test(tc, a_control_keeps_the_one_that_it_overrides);
}
