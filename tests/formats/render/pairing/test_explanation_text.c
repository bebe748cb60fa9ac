/* The renderer lays out the items of a system that it has never heard of. */
#include "formats/render/pairing/explanation_text.h"
#include "lib/base/array.h"
#include "lib/pairing/explain.h"
#include "tests/suites.h"

MESSAGE(MSG_SAMPLE_LABEL, "value");
MESSAGE(MSG_SAMPLE_FAULT, "repeats a game");
MESSAGE(MSG_SAMPLE_REASON, "Waits, because any game\n{fault}.");

static bool explain(const struct explanation *explanation)
{
    const struct ruled_out_opponent opponents[] = {
        {2, 4, {"K1", MSG_SAMPLE_FAULT}},
        {3, 0, {"gap", MSG_SAMPLE_FAULT}},
    };

    explain_fact(explanation, MSG_SAMPLE_LABEL, MESSAGE_OF(MSG_VERBATIM, 42));
    explain_give(explanation, (struct explanation_item){EXPLAIN_RULED_OUT, .opponents = opponents,
                                                        .opponent_count = ARRAY_LEN(opponents)});
    explain_say(explanation, EXPLAIN_REASON, MSG_SAMPLE_REASON, MSG_SAMPLE_FAULT);
    return true;
}

START_TEST(items_are_indented_and_aligned)
{
    static const struct pairing_system system = {.explain = explain};
    static const char *const names[] = {"Ann", "Борис", "Cy"};
    struct event *event = event_new();
    struct buffer out = {0};

    for (size_t i = 0; i < ARRAY_LEN(names); i++)
        event_add_player(event)->name = names[i];
    event->system = &system;
    explanation_text_write(event, 5, event_player(event, 1), &catalogue_english, false, &out);
    ck_assert_str_eq(buffer_string(&out), "Ann (1) before round 5\n"
                                          "  value      42\n"
                                          "    Борис (2)  K1   repeats a game of round 4\n"
                                          "    Cy (3)     gap  repeats a game\n"
                                          "  Waits, because any game\n"
                                          "    repeats a game.\n"
                                          "\n"
                                          "Ann (1) has no game in round 5.\n");
    buffer_free(&out);
    event_free(event);
}
END_TEST

void add_explanation_text_tests(TCase *tc)
{
    tcase_add_test(tc, items_are_indented_and_aligned);
}
