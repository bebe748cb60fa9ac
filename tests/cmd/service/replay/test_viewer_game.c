/* Putting a record on the viewer's page. */
#include "cmd/service/replay/viewer_game.h"
#include "tests/cmd/service/sample_record.h"
#include "tests/suites.h"

static const struct {
    const char *control, *times;
} clocks[] = {
    {NULL, "\"left\":53000,\"spent\":7000"},
    {"2m+1s",
     "\"left\":115000,\"spent\":7000"}, /* the increment is there before the first move too */
};

START_TEST(the_clocks_run_under_the_control_in_force)
{
    const struct view_options view = {.catalogue = &catalogue_english};
    struct sample_record sample;
    struct timing timing = {0};
    struct buffer page = {0};

    sample_record_open(&sample, "[TimeControl \"60\"]\n\n1. e4 {[%emt 0:00:07]} *\n", NULL);
    viewer_game_add(&timing, sample.reading, clocks[_i].control, &view, &page);
    ck_assert(!page.failed);
    assert_contains(buffer_string(&page), clocks[_i].times);
    buffer_free(&page);
    timing_free(&timing);
    sample_record_free(&sample);
}
END_TEST

static const struct {
    const char *text, *title;
} titles[] = {
    {"[Event \"Cup\"]\n[White \"Tal\"]\n\n1. e4 *\n", "Cup"},
    {"[Event \"?\"]\n[White \"Tal\"]\n[Black \"Petrov\"]\n\n1. e4 *\n", "Tal – Petrov"},
    {"[Black \"Petrov\"]\n\n1. e4 *\n", "? – Petrov"},
    {"1. e4 *\n", ""},
};

START_TEST(the_title_is_the_event_or_else_the_players)
{
    struct sample_record sample;
    struct buffer title = {0};

    sample_record_open(&sample, titles[_i].text, NULL);
    viewer_game_write_title(sample.reading->record, &title);
    ck_assert_str_eq(buffer_string(&title), titles[_i].title);
    buffer_free(&title);
    sample_record_free(&sample);
}
END_TEST

void add_viewer_game_tests(TCase *tc)
{
    tcase_add_loop_test(tc, the_clocks_run_under_the_control_in_force, 0, ARRAY_LEN(clocks));
    tcase_add_loop_test(tc, the_title_is_the_event_or_else_the_players, 0, ARRAY_LEN(titles));
}
