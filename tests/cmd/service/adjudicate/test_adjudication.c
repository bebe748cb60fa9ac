/* Rulings on whole records. */
#include "cmd/service/adjudicate/adjudication.h"
#include "tests/cmd/service/sample_record.h"
#include "tests/suites.h"

#define KNIGHTS "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 "

static const struct {
    const char *name, *record, *claim;
    enum reason reason;
    bool overruled, settled;
    const char *written, *findings;
} cases[] = {
    {"mate beats the recorded result", "[Result \"1-0\"]\n\n1. f3 e5 2. g4 Qh4# 1-0\n", NULL,
     REASON_CHECKMATE, true, false, "[RecordedResult \"1-0\"]", ""},
    {"mate settles a game", "[Result \"*\"]\n\n1. f3 e5 2. g4 Qh4# *\n", NULL, REASON_CHECKMATE,
     false, true, "Qh4# 0-1", ""},
    {"an arbiter's ruling stands",
     "[Result \"1-0\"]\n[Ruling \"phone\"]\n\n1. f3 e5 2. g4 Qh4# 1-0\n", NULL, REASON_RULING,
     false, false, "[Adjudication \"ruling\"]", ""},
    {"the times show a flag fall",
     "[Result \"*\"]\n[TimeControl \"60\"]\n\n1. e4 {[%emt 0:00:05]} e5 {[%emt 0:00:05]} 2. d4 "
     "{[%emt 0:02:00]} *\n",
     NULL, REASON_TIMEOUT, false, true, "[FlagFall \"white 3\"]", ""},
    {"a correct claim is written down", "[Result \"*\"]\n\n" KNIGHTS "*\n", "threefold 4b Ng8",
     REASON_THREEFOLD, false, true, "[Claim \"threefold 4b Ng8\"]", ""},
    {"a claim needs its move", "[Result \"*\"]\n\n" KNIGHTS "*\n", "threefold 9w",
     REASON_UNFINISHED, false, false, "[Adjudication \"unfinished\"]",
     "no-such-move: the claim is for a move that the game does not have; its record ends with "
     "Black to make move 4\n"},
};

START_TEST(a_record_gets_its_ruling)
{
    struct judge *judge = judge_new(NULL);
    struct adjudication adjudication = {0};
    struct adjudication_options options = {0};
    struct sample_record sample;

    sample_record_open(&sample, cases[_i].record, NULL);
    ck_assert(!cases[_i].claim ||
              claim_request_parse(slice_of(cases[_i].claim), &options.claim, NULL));
    ck_assert(adjudication_run(&adjudication, judge, sample.reading, &options, &sample.sink));
    ck_assert_msg(adjudication.ruling.reason == cases[_i].reason &&
                      adjudication.overruled == cases[_i].overruled &&
                      adjudication.settled == cases[_i].settled,
                  "%s: %s", cases[_i].name, reason_name(adjudication.ruling.reason));
    ck_assert_str_eq(buffer_string(&sample.findings), cases[_i].findings);
    adjudication_write_tags(&adjudication, sample.reading, &sample.edits);
    assert_contains(sample_record_edited(&sample), cases[_i].written);
    sample_record_free(&sample);
    adjudication_free(&adjudication);
    judge_free(judge);
}
END_TEST

START_TEST(an_overruling_names_both_results)
{
    struct judge *judge = judge_new(NULL);
    struct adjudication adjudication = {0};
    struct sample_record sample;

    sample_record_open(&sample, cases[0].record, NULL);
    ck_assert(adjudication_run(&adjudication, judge, sample.reading, NULL, NULL));
    adjudication_report_overruling(&adjudication, SEVERITY_WARNING, &sample.sink);
    assert_contains(buffer_string(&sample.findings), "overruled: recorded as 1-0, ruled 0-1: ");
    assert_contains(buffer_string(&sample.findings), "(article 5.1.1)");
    sample_record_free(&sample);
    adjudication_free(&adjudication);
    judge_free(judge);
}
END_TEST

void add_adjudication_tests(TCase *tc)
{
    tcase_add_loop_test(tc, a_record_gets_its_ruling, 0, ARRAY_LEN(cases));
    tcase_add_test(tc, an_overruling_names_both_results);
}
