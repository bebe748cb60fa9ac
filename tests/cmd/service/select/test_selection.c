/* Selecting games by criteria, and dropping duplicates. */
#include "cmd/service/select/selection.h"
#include "tests/cmd/service/sample_record.h"
#include "tests/suites.h"

#define GAME(white) \
    "[White \"" white "\"]\n[Black \"Petrov\"]\n[Date \"2026.03.01\"]\n\n1. e4 e5 *\n"

static const char *const records[] = {GAME("Tal"), GAME("Ivanova"), GAME("Tal")};

/* `kept` has a + for each of those records that is kept. */
static const struct {
    const char *tag;
    bool unique, inverts;
    const char *kept;
} cases[] = {
    {NULL, false, false, "+++"},        {"White=^Tal", false, false, "+-+"},
    {"White=^Tal", false, true, "-+-"}, {NULL, true, false, "++-"},
    {NULL, true, true, "--+"},          {"White=^Iv", true, true, "+--"},
};

static bool select_sample(struct selection *selection, struct sample_record *sample)
{
    struct selection_tester tester = {0};
    struct buffer note = {0};

    selection_test(selection, &tester, sample->reading, &note);

    bool is_kept =
        selection_keep(selection, buffer_slice(&note), 7, &(struct place){0}, &sample->sink);
    selection_tester_free(&tester);
    buffer_free(&note);
    return is_kept;
}

START_TEST(criteria_duplicates_and_inversion)
{
    struct selection selection = {.unique = cases[_i].unique, .inverts = cases[_i].inverts};
    char kept[ARRAY_LEN(records) + 1] = {0};

    ck_assert(!cases[_i].tag ||
              criteria_add_tag(&selection.criteria, slice_of(cases[_i].tag), NULL));
    for (size_t i = 0; i < ARRAY_LEN(records); i++) {
        struct sample_record sample;

        sample_record_open(&sample, records[i], NULL);
        kept[i] = select_sample(&selection, &sample) ? '+' : '-';
        sample_record_free(&sample);
    }
    ck_assert_str_eq(kept, cases[_i].kept);
    selection_free(&selection);
}
END_TEST

START_TEST(a_pattern_at_its_limit_ends_the_selection)
{
    struct selection selection = {0};
    struct sample_record sample;

    ck_assert(criteria_add_tag(&selection.criteria, SLICE("White=^(a+)+$"), NULL));
    sample_record_open(&sample, GAME("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!"), NULL);
    ck_assert(!select_sample(&selection, &sample));
    assert_contains(buffer_string(&sample.findings),
                    "limit: game 7: the pattern \"^(a+)+$\" runs into");
    sample_record_free(&sample);
    sample_record_open(&sample, GAME("a"), NULL);
    ck_assert(!select_sample(&selection, &sample));
    sample_record_free(&sample);
    selection_free(&selection);
}
END_TEST

void add_selection_tests(TCase *tc)
{
    tcase_add_loop_test(tc, criteria_duplicates_and_inversion, 0, ARRAY_LEN(cases));
    tcase_add_test(tc, a_pattern_at_its_limit_ends_the_selection);
}
