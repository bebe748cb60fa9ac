/* Findings survive being packed into bytes. */
#include "cmd/filter/packed_finding.h"
#include "tests/suites.h"

MESSAGE(MSG_TEST_PACKED, "{count} knights can go to {square}");

/* The words are chosen only when the finding is shown. */
START_TEST(findings_come_back_in_order_as_data)
{
    static const struct translation texts[] = {{"MSG_TEST_PACKED", {"{square}: {count}"}}};
    struct catalogue other = catalogue_with(texts, ARRAY_LEN(texts));
    struct diagnostic_subject subject = {12, SLICE("Ivanova"), SLICE("Petrov"), SLICE("23...Nd7")};
    struct buffer bytes = {0};
    struct finding finding;

    finding_set(&finding, FINDING_AMBIGUOUS_MOVE, MSG_TEST_PACKED, 2, "d7");
    finding.place = (struct place){.line = 40, .column = 7};
    packed_finding_add(&subject, &finding, &bytes);
    finding_out_of_memory(&finding);
    packed_finding_add(&(struct diagnostic_subject){0}, &finding, &bytes);

    struct slice packed = buffer_slice(&bytes);
    subject = (struct diagnostic_subject){0};
    ck_assert(packed_finding_next(&packed, &subject, &finding));
    ck_assert(subject.game == 12 && finding.place.line == 40 && finding.place.column == 7);
    assert_slice(subject.white, "Ivanova");
    assert_slice(subject.black, "Petrov");
    assert_slice(subject.move, "23...Nd7");
    ck_assert(finding.code == FINDING_AMBIGUOUS_MOVE && finding.severity == SEVERITY_ERROR);
    ck_assert_str_eq(finding_text(&finding, &other).text, "d7: 2");
    ck_assert(packed_finding_next(&packed, &subject, &finding));
    ck_assert(subject.game == 0 && finding.severity == SEVERITY_FATAL);
    ck_assert(!packed_finding_next(&packed, &subject, &finding));
    buffer_free(&bytes);
}
END_TEST

void add_packed_finding_tests(TCase *tc)
{
    tcase_add_test(tc, findings_come_back_in_order_as_data);
}
