/* Marking and repairing unsound games. */
#include "cmd/service/validate/validation.h"
#include "tests/cmd/service/sample_record.h"
#include "tests/suites.h"

/* Either knight can go to d7, but a later move captures the one on f6. */
static const char slip[] = "[Result \"*\"]\n\n1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Nd7 5. e3 Be7 6. "
                           "Bxf6 Nxf6 7. Nf3 O-O *\n";

static void validate(struct validation *validation, struct sample_record *sample, const char *text,
                     enum repair_mode mode)
{
    sample_record_open(sample, text, NULL);
    ck_assert(validation_run(validation, &sample->reading, &(struct repair_options){mode},
                             &sample->edits, &sample->sink));
}

START_TEST(a_sound_game_loses_an_old_mark)
{
    static struct validation validation;
    struct sample_record sample;

    validate(&validation, &sample, "[Result \"*\"]\n[Unsound \"illegal-move\"]\n\n1. e4 *\n",
             REPAIR_MODE_HINT);
    ck_assert_str_eq(sample_record_edited(&sample), "[Result \"*\"]\n\n1. e4 *\n");
    ck_assert_str_eq(buffer_string(&sample.findings), "");
    sample_record_free(&sample);
    validation_free(&validation);
}
END_TEST

START_TEST(suggestions_leave_the_moves_alone)
{
    static struct validation validation;
    struct sample_record sample;
    struct finding best = {0};

    validate(&validation, &sample, slip, REPAIR_MODE_SUGGEST);
    ck_assert(!validation.was_repaired && validation.suggestion_count > 0);
    record_repair_describe(&validation.repair, 0, &best.message);
    ck_assert_str_eq(finding_text(&best, &catalogue_english).text, "4...Nd7 was probably Nbd7");
    assert_contains(buffer_string(&sample.findings), "; 4...Nd7 was probably Nbd7\n");
    assert_contains(sample_record_edited(&sample), "[Unsound \"ambiguous-move\"]");
    assert_contains(sample_record_edited(&sample), "Bg5 Nd7 5.");
    sample_record_free(&sample);
    validation_free(&validation);
}
END_TEST

START_TEST(a_clear_slip_is_repaired)
{
    static struct validation validation;
    struct sample_record sample;

    validate(&validation, &sample, slip, REPAIR_MODE_APPLY);
    ck_assert(validation.was_repaired && sample.reading->sound);
    ck_assert_uint_eq(sample.reading->line.count, 14);
    assert_contains(buffer_string(&sample.findings), "repaired: mended: 4...Nd7");
    assert_contains(sample_record_edited(&sample), "Nbd7 {written: Nd7}");
    ck_assert(!strstr(sample_record_edited(&sample), "Unsound"));
    sample_record_free(&sample);
    validation_free(&validation);
}
END_TEST

void add_validation_tests(TCase *tc)
{
    tcase_add_test(tc, a_sound_game_loses_an_old_mark);
    tcase_add_test(tc, suggestions_leave_the_moves_alone);
    tcase_add_test(tc, a_clear_slip_is_repaired);
}
