/* The ranking job, called without a command line. */
#include "cmd/service/event/event_convert.h"
#include "cmd/service/event/event_load.h"
#include "cmd/service/event/event_rank.h"
#include "tests/cmd/service/event/job_fixture.h"
#include "tests/formats/io/files.h"
#include "tests/suites.h"

#define RESULTS SLICE("round,white,black,result\n1,Anna,Clara,0-1\n1,Dina,Berta,1/2\n")

/* Each gives the same table. */
static const char *const inputs[][2] = {
    {"e.trf", "results.csv"},
    {"players.csv", "results.csv"},
};

START_TEST(games_are_ranked_with_an_event_or_a_list)
{
    const struct rank_request request = {inputs[_i], 2,
                                         .sections = {.sets_points = true, .win = 300, .draw = 100},
                                         .standings.tiebreaks = "TPN"};
    struct event_output output = {.format = FORMAT_CSV, .fields = "name,points"};

    job_fixture_begin_event();
    files_put("results.csv", RESULTS);
    ck_assert(event_rank_run(job_fixture_start(), &request, &output));
    ck_assert_str_eq(buffer_string(&output.bytes),
                     "name,points\nClara,3\nBerta,1\nDina,1\nAnna,0\n");
    event_output_close(&output);
}
END_TEST

START_TEST(a_table_never_takes_the_place_of_an_event)
{
    struct event_output output = {.format = FORMAT_CSV, .path = "e.trf"};

    job_fixture_begin_event();

    struct event_job *job = job_fixture_start();
    ck_assert(event_output_open(&output, job) && event_output_holds_event(&output));
    ck_assert(!event_rank_run(job, &(struct rank_request){inputs[0], 1}, &output));
    ck_assert_str_eq(job_fixture_last_text(), "this file holds an event, and csv would take its "
                                              "place; --force replaces it all the same");
    event_output_close(&output);
}
END_TEST

START_TEST(converted_games_rank_as_an_event_in_memory)
{
    struct event_output output = {.format = FORMAT_TRF};
    struct ranked_tables tables = {0};

    files_put("results.csv", RESULTS);
    ck_assert(event_convert_to_report(job_fixture_start(), inputs[1], 2, &output));

    struct event *event = event_load_bytes(job_fixture_start(), buffer_slice(&output.bytes));
    ck_assert(event && event_paired_rounds(event) == 1);
    ck_assert(event_rank_event(job_fixture_start(), event, &(struct rank_request){0}, &tables));

    const struct standings_table *table = tables.standings.tables;
    ck_assert(tables.standings.count == 1 && table->count == 4);
    ck_assert_str_eq(standings_row(table, table->placings[0].who)->name, "Clara");
    ranked_tables_free(&tables);
    event_free(event);
    event_output_close(&output);
}
END_TEST

START_TEST(a_bad_line_of_the_alias_file_stops_the_job)
{
    struct event_output output = {.format = FORMAT_CSV};
    struct event_job *job = job_fixture_start();

    files_put("aliases.txt", SLICE("# known\nAnn\tAnna\nBerta =\n"));
    job->alias_file = "aliases.txt";
    ck_assert(!event_rank_run(job, &(struct rank_request){inputs[1], 1}, &output));
    ck_assert_str_eq(job_fixture_findings(), "aliases.txt:usage ");
    event_output_close(&output);
}
END_TEST

void add_event_rank_tests(TCase *tc)
{
    tcase_add_checked_fixture(tc, job_fixture_enter, job_fixture_leave);
    tcase_add_loop_test(tc, games_are_ranked_with_an_event_or_a_list, 0, ARRAY_LEN(inputs));
    tcase_add_test(tc, a_table_never_takes_the_place_of_an_event);
    tcase_add_test(tc, converted_games_rank_as_an_event_in_memory);
    tcase_add_test(tc, a_bad_line_of_the_alias_file_stops_the_job);
}
