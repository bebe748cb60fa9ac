/* Records written anew, with their pending edits. */
#include "cmd/service/convert/conversion.h"
#include "tests/cmd/service/sample_record.h"
#include "tests/suites.h"

START_TEST(both_forms_take_in_the_edits)
{
    const struct conversion_options options = {.width = EXPORT_WIDTH};
    struct conversion conversion = {0};
    struct sample_record sample;
    struct buffer record = {0}, json = {0};

    sample_record_open(&sample, "[White \"Tal\"]\n\n1.e2-e4 e7e5 *\n", NULL);
    edits_set_tag(&sample.edits, "Black", SLICE("Petrov"));
    conversion_write_record(&conversion, sample.reading, &sample.edits, &options, NULL, &record);
    assert_contains(buffer_string(&record), "[White \"Tal\"]\n[Black \"Petrov\"]\n");
    assert_contains(buffer_string(&record), "\n1. e4 e5 *\n");
    conversion_write_json(&conversion, sample.reading, &sample.edits, &options,
                          (struct record_origin){"a.pgn", 2, 9}, NULL, &json);
    ck_assert(slice_starts(buffer_slice(&json), "{\"file\":\"a.pgn\",\"game\":2,\"line\":9,"));
    assert_contains(buffer_string(&json), "\"Black\":\"Petrov\"");
    buffer_free(&record);
    buffer_free(&json);
    sample_record_free(&sample);
    conversion_free(&conversion);
}
END_TEST

void add_conversion_tests(TCase *tc)
{
    tcase_add_test(tc, both_forms_take_in_the_edits);
}
