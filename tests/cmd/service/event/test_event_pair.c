/* The pairing job, called without a command line. */
#include <unistd.h>

#include "cmd/service/event/event_check.h"
#include "cmd/service/event/event_load.h"
#include "cmd/service/event/store/journal.h"
#include "tests/cmd/service/event/job_fixture.h"
#include "tests/cmd/service/event/store/versions.h"
#include "tests/formats/io/files.h"
#include "tests/suites.h"

static const struct event_change white_wins[] = {
    {CHANGE_RESULT, .board = 1, .outcome = {RESULT_WHITE_WINS}},
    {CHANGE_RESULT, .board = 2, .outcome = {RESULT_WHITE_WINS}},
};

static struct event *saved_event(void)
{
    bool is_list;
    struct event *event = event_load(job_fixture_start(), "e.trf", &is_list);

    ck_assert(event && !is_list);
    return event;
}

static void assert_shown(const struct pair_request *request, const char *expected)
{
    struct event_output output = {.format = FORMAT_CSV, .fields = "white,black"};

    ck_assert(event_pair_run(job_fixture_start(), request, &output));
    ck_assert_str_eq(buffer_string(&output.bytes), expected);
    event_output_close(&output);
}

START_TEST(showing_a_round_creates_no_file)
{
    job_fixture_begin_event();

    int entries = files_count();
    assert_shown(&(struct pair_request){"e.trf", .shown_round = 1},
                 "white,black\nAnna,Clara\nDina,Berta\n");
    assert_shown(&(struct pair_request){"e.trf", .changes = {.items = white_wins, .count = 2},
                                        .notes_unsaved = true},
                 "white,black\nDina,Anna\nBerta,Clara\n");
    ck_assert_str_eq(job_fixture_last_text(),
                     "nothing is saved; --save or -o e.trf keeps the event");
    ck_assert_int_eq(files_count(), entries);
}
END_TEST

START_TEST(a_saved_change_can_be_taken_back)
{
    struct buffer first = {0};

    job_fixture_begin_event();
    files_get("e.trf", &first);
    ck_assert(job_fixture_pair(
        &(struct pair_request){"e.trf", .changes = {.items = white_wins, .count = 2}}));

    struct event *event = saved_event();
    ck_assert_int_eq(event_paired_rounds(event), 2);
    ck_assert(versions_file_is("e.trf.bak", buffer_slice(&first)));
    ck_assert(journal_restore("e.trf", NULL) && versions_file_is("e.trf", buffer_slice(&first)));
    event_free(event);
    buffer_free(&first);
}
END_TEST

/* The late entry takes number 1, and the withdrawal still means Anna. */
START_TEST(changes_go_by_their_kind_and_by_the_old_numbers)
{
    const struct event_change changes[] = {
        {CHANGE_BYE, .player = SLICE("Eva"), .bye = ENTRY_HALF_BYE},
        {CHANGE_WITHDRAW, .player = SLICE("1")},
        {CHANGE_ADD_LIST, .path = "late.csv"},
    };

    job_fixture_begin_event();
    files_put("late.csv", SLICE("name,rating\nEva,2100\n"));
    ck_assert(job_fixture_pair(&(struct pair_request){
        "e.trf", .changes = {.items = changes, .count = ARRAY_LEN(changes)}, .no_pairing = true}));

    struct event *event = saved_event();
    ck_assert_int_eq(event_entry(event, 1, 2).kind, ENTRY_HALF_BYE);
    ck_assert_str_eq(event_player(event, 2)->name, "Anna");
    ck_assert_int_eq(event_player(event, 2)->withdrawn_from, 2);
    event_free(event);
}
END_TEST

START_TEST(results_come_from_a_sheet_through_aliases)
{
    const struct alias alias = {SLICE("The Champion"), SLICE("Anna")};
    const char *const paths[] = {"results.csv"};
    const struct pair_request request = {"e.trf", .changes = {false, paths, 1}};
    struct event_output output = {.format = FORMAT_CSV, .fields = "round"};

    job_fixture_begin_event();
    files_put("results.csv", SLICE("white,black,result\nThe Champion,Clara,1-0\nDina,Berta,0-1\n"));

    struct event_job *job = job_fixture_start();
    job->aliases = &alias;
    job->alias_count = 1;
    ck_assert(event_pair_run(job, &request, &output));
    ck_assert_str_eq(buffer_string(&output.bytes), "round\n2\n2\n");
    event_output_close(&output);
}
END_TEST

START_TEST(an_unreadable_part_is_told_in_its_turn)
{
    struct message reason;
    const struct event_change changes[] = {{CHANGE_BYE, .unreadable = &reason},
                                           {CHANGE_WITHDRAW, .player = SLICE("Nobody")}};

    message_set(&reason, MSG_VERBATIM, "no such bye");
    job_fixture_begin_event();
    ck_assert(!job_fixture_pair(
        &(struct pair_request){"e.trf", .changes = {.items = changes, .count = 2}}));
    ck_assert_str_eq(job_fixture_findings(), "e.trf:unknown-player ");
    ck_assert(!job_fixture_pair(
        &(struct pair_request){"e.trf", .changes = {.items = changes, .count = 1}}));
    ck_assert_str_eq(job_fixture_findings(), ":usage ");
    ck_assert_str_eq(job_fixture_last_text(), "no such bye");
    ck_assert(access("e.trf.bak", F_OK) != 0);
}
END_TEST

START_TEST(the_set_up_is_kept_in_the_event)
{
    const struct header_setting header[] = {
        {INFO_DEPUTIES, SLICE("Ivanov")},
        {INFO_START, .day = {2026, 3, 4}},
        {INFO_DEPUTIES, SLICE("Petrov")},
    };
    const struct event_setup setup = {header, ARRAY_LEN(header), .numbering = NUMBERING_AS_LISTED,
                                      .points = {true, 300, 100, 0, 100}};

    ck_assert(job_fixture_pair(
        &(struct pair_request){"players.csv", .setup = setup, .no_pairing = true}));

    struct event *event = saved_event();
    ck_assert_str_eq(event->info[INFO_DEPUTIES], "Ivanov\nPetrov");
    ck_assert_str_eq(event->info[INFO_START], "2026/03/04");
    ck_assert_str_eq(event_player(event, 1)->name, "Dina");
    ck_assert(event->points.win == 300 && event->points.pairing_bye == 100);
    event_free(event);
}
END_TEST

START_TEST(only_force_replaces_an_event_by_a_shorter_one)
{
    struct pair_request request = {"players.csv", .no_pairing = true};

    job_fixture_begin_event();
    ck_assert(!job_fixture_pair(&request));
    ck_assert_str_eq(job_fixture_findings(), "e.trf:would-lose-event ");
    request.force = true;
    ck_assert(job_fixture_pair(&request));

    struct event *event = saved_event();
    ck_assert_int_eq(event_paired_rounds(event), 0);
    event_free(event);
}
END_TEST

START_TEST(an_event_of_a_newer_format_is_left_alone)
{
    struct buffer newer = {0};

    job_fixture_begin_event();
    files_get("e.trf", &newer);
    buffer_add_string(&newer, "### arbiter format 999\r\n");
    files_put("e.trf", buffer_slice(&newer));

    int entries = files_count();
    ck_assert(!job_fixture_pair(
        &(struct pair_request){_i ? "players.csv" : "e.trf", .force = true, .no_pairing = true}));
    ck_assert(strstr(job_fixture_findings(), "e.trf:would-lose-event"));
    ck_assert(versions_file_is("e.trf", buffer_slice(&newer)) && files_count() == entries);
    buffer_free(&newer);
}
END_TEST

static void add_round(void *text, const struct faulty_round *round)
{
    buffer_printf(text, "round %d of %s, ", round->round, round->file);
}

static void add_end(void *text, const char *file)
{
    buffer_printf(text, "end of %s", file);
}

START_TEST(a_check_finds_a_board_that_was_set_by_hand)
{
    const struct manual_board board = {SLICE("Anna"), SLICE("Berta")};
    const char *const paths[] = {"players.csv", "e.trf"};
    const struct pair_request amend = {"e.trf", .boards = &board, .board_count = 1};
    struct buffer calls = {0};
    const struct check_request request = {paths,        ARRAY_LEN(paths), 0,       &amend.setup,
                                          &amend.swiss, add_round,        add_end, &calls};

    job_fixture_begin_event();
    ck_assert(job_fixture_pair(&amend));

    struct check_totals totals = event_check_run(job_fixture_start(), &request);
    ck_assert(totals.events == 1 && totals.faulty_rounds == 1 && totals.faulty_boards == 2);
    ck_assert_str_eq(buffer_string(&calls), "round 1 of e.trf, end of e.trf");
    ck_assert_str_eq(job_fixture_findings(), "players.csv:bad-event e.trf:pairing-differs ");
    buffer_free(&calls);
}
END_TEST

void add_event_pair_tests(TCase *tc)
{
    tcase_add_checked_fixture(tc, job_fixture_enter, job_fixture_leave);
    tcase_add_test(tc, showing_a_round_creates_no_file);
    tcase_add_test(tc, a_saved_change_can_be_taken_back);
    tcase_add_test(tc, changes_go_by_their_kind_and_by_the_old_numbers);
    tcase_add_test(tc, results_come_from_a_sheet_through_aliases);
    tcase_add_test(tc, an_unreadable_part_is_told_in_its_turn);
    tcase_add_test(tc, the_set_up_is_kept_in_the_event);
    tcase_add_test(tc, only_force_replaces_an_event_by_a_shorter_one);
    tcase_add_loop_test(tc, an_event_of_a_newer_format_is_left_alone, 0, 2);
    tcase_add_test(tc, a_check_finds_a_board_that_was_set_by_hand);
}
