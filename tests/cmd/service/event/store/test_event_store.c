/* Loading, locking and committing an event, also when a step fails. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cmd/service/event/store/journal.h"
#include "formats/io/lock.h"
#include "formats/io/path.h"
#include "tests/cmd/service/event/store/faults.h"
#include "tests/cmd/service/event/store/versions.h"
#include "tests/formats/io/files.h"
#include "tests/suites.h"

#define BEFORE "a.trf=old b.trf=old z.trf=old "
#define AFTER "a.trf=new b.trf=new c.trf=new z.trf=old "

static int warnings;

static void count_warning(void *context, const struct finding *finding)
{
    (void)context;
    warnings += finding->severity == SEVERITY_WARNING;
}

/* "FILE=EVENT " for each file of the store, or "refused". Static. */
static const char *contents(const char *path, enum store_access access)
{
    static char text[256];
    const struct sink sink = {count_warning, NULL};
    struct event_store *store = event_store_open(path, &(struct store_options){access}, &sink);
    int len = snprintf(text, sizeof(text), "%s", store ? "" : "refused");

    for (size_t i = 0; store && i < event_store_count(store); i++) {
        const struct stored_file *file = event_store_file(store, i);
        const char *other = file->holds_event ? "unreadable" : "none";

        len += snprintf(text + len, sizeof(text) - (size_t)len, "%s=%s ", path_base(file->path),
                        file->event ? file->event->info[INFO_NAME] : other);
    }
    event_store_close(store);
    return text;
}

static void start_afresh(void)
{
    files_leave();
    files_enter();
    files_put("z.trf", VERSION("old"));
    files_put("b.trf", VERSION("old"));
    files_put("a.trf", VERSION("old"));
    warnings = 0;
}

static bool change_three_sections(void)
{
    const struct store_change changes[] = {
        {"a.trf", VERSION("new")}, {"c.trf", VERSION("new")}, {"b.trf", VERSION("new")}};

    return versions_commit(".", changes, ARRAY_LEN(changes), NULL);
}

static bool open_to_write(void)
{
    return strcmp(contents(".", STORE_WRITE), "refused") != 0;
}

static bool is_pending(void)
{
    return access(".arbiter-commit", F_OK) == 0;
}

/* Leaves a.trf and c.trf with their new contents, and b.trf waiting. */
static void interrupt_half_way(void)
{
    for (int step = 1;; step++) {
        start_afresh();
        ck_assert(faults_run(change_three_sections, INJECT_KILL, step).was_hit);
        if (access("c.trf", F_OK) == 0)
            break;
    }
    ck_assert(is_pending() && versions_file_is("b.trf", VERSION("old")));
}

START_TEST(one_file_is_loaded_for_what_it_is)
{
    files_put("list.csv", SLICE("name\nAnna\n"));
    files_put("bad.trf", SLICE("012 bad\n001    x\n"));
    ck_assert(versions_save("e.trf.gz", VERSION("packed")));
    ck_assert_str_eq(contents("e.trf.gz", STORE_WRITE), "e.trf.gz=packed ");
    ck_assert_str_eq(contents("list.csv", STORE_WRITE), "list.csv=none ");
    ck_assert_str_eq(contents("bad.trf", STORE_WRITE), "bad.trf=unreadable ");
    ck_assert_str_eq(contents("missing.trf", STORE_WRITE), "missing.trf=none ");
    ck_assert_int_eq(files_count(), 3);
}
END_TEST

START_TEST(a_folder_has_a_section_for_each_report_file)
{
    start_afresh();
    files_put("notes.txt", VERSION("notes"));
    ck_assert(mkdir("folder.trf", 0777) == 0 && change_three_sections());
    ck_assert_str_eq(contents(".", STORE_READ), AFTER);
    ck_assert(versions_file_is("b.trf.bak", VERSION("old")) && access("c.trf.bak", F_OK) != 0);
    ck_assert(!strstr(files_read(".", NULL), ".arbiter-"));
    ck_assert(journal_restore("a.trf", NULL) && journal_restore("b.trf", NULL) &&
              journal_restore("c.trf", NULL));
    ck_assert_str_eq(contents(".", STORE_READ), BEFORE);
}
END_TEST

START_TEST(only_a_writer_locks_the_sections)
{
    enum store_access access = _i ? STORE_WRITE : STORE_READ;

    start_afresh();

    struct event_store *store = event_store_open(".", &(struct store_options){access}, NULL);
    ck_assert(store && (access == STORE_WRITE || files_count() == 3));

    struct lock *lock = lock_take("b.trf", 0, NULL);
    ck_assert((lock == NULL) == (access == STORE_WRITE));
    lock_release(lock);
    event_store_close(store);
    ck_assert_int_eq(files_count(), 3);
}
END_TEST

static const char *const bad_names[] = {"../c.trf", "c.txt", ".arbiter-c.trf", "folder.trf"};

START_TEST(a_bad_section_name_changes_nothing)
{
    const struct store_change changes[] = {{"a.trf", VERSION("new")},
                                           {bad_names[_i], VERSION("new")}};

    start_afresh();
    ck_assert(mkdir("folder.trf", 0777) == 0 && !versions_commit(".", changes, 2, NULL));
    ck_assert_str_eq(contents(".", STORE_WRITE), BEFORE);
    ck_assert_int_eq(files_count(), 4);
}
END_TEST

START_TEST(two_names_for_one_section_are_refused)
{
    start_afresh();
    ck_assert_int_eq(symlink("a.trf", "same.trf"), 0);
    ck_assert_str_eq(contents(".", STORE_WRITE), "refused");
}
END_TEST

START_TEST(a_commit_is_all_or_nothing_whichever_step_goes_wrong)
{
    struct faulty_run run = {.was_hit = true};
    int kept = 0, completed = 0;

    for (int step = 1; run.was_hit; step++) {
        start_afresh();
        run = faults_run(change_three_sections, (enum injected_fault)_i, step);

        int entries = files_count();
        bool is_new = strcmp(contents(".", STORE_READ), AFTER) == 0;
        if (!is_new)
            ck_assert_str_eq(contents(".", STORE_READ), BEFORE);
        ck_assert_int_eq(files_count(), entries);
        ck_assert(is_new || !run.succeeded);
        ck_assert_str_eq(contents(".", STORE_WRITE), is_new ? AFTER : BEFORE);
        ck_assert(!is_pending() && warnings == 0);
        kept += !is_new;
        completed += is_new;
    }
    ck_assert(run.succeeded && kept > 10 && completed > 5);
}
END_TEST

START_TEST(a_section_that_is_opened_alone_completes_the_commit)
{
    interrupt_half_way();
    ck_assert_str_eq(contents("z.trf", STORE_WRITE), "z.trf=old ");
    ck_assert(is_pending());
    ck_assert_str_eq(contents("a.trf", STORE_WRITE), "a.trf=new ");
    ck_assert(!is_pending() && versions_file_is("b.trf", VERSION("new")));
}
END_TEST

static const struct {
    const char *edited, *removed; /* between the interruption and the next open */
    const char *contents;
    bool is_taken_back;
} recoveries[] = {
    {NULL, NULL, AFTER, false},
    {"a.trf", NULL, "a.trf=edited b.trf=new c.trf=new z.trf=old ", false},
    {"b.trf", NULL, "a.trf=old b.trf=edited z.trf=old ", true},
    {NULL, "b.trf", "a.trf=old z.trf=old ", true},
    {NULL, ".arbiter-b.trf.new", BEFORE, true},
    {"a.trf", ".arbiter-b.trf.new", "a.trf=edited b.trf=old z.trf=old ", true},
};

/* The recovery is itself killed at each of its steps, and then runs again. */
START_TEST(recovery_keeps_what_somebody_has_changed)
{
    struct faulty_run run = {.was_hit = true};

    for (int step = 1; run.was_hit; step++) {
        interrupt_half_way();
        if (recoveries[_i].edited)
            files_put(recoveries[_i].edited, VERSION("edited"));
        ck_assert(!recoveries[_i].removed || unlink(recoveries[_i].removed) == 0);
        ck_assert_str_eq(contents(".", STORE_READ),
                         recoveries[_i].is_taken_back ? "refused" : recoveries[_i].contents);
        run = faults_run(open_to_write, INJECT_KILL, step);
        ck_assert_str_eq(contents(".", STORE_WRITE), recoveries[_i].contents);
        ck_assert(!is_pending() && (step > 1 || warnings == recoveries[_i].is_taken_back));
    }
}
END_TEST

START_TEST(a_damaged_list_stops_the_folder_but_not_a_file)
{
    start_afresh();
    files_put(".arbiter-commit", SLICE("arbiter commit 1\nnone none ../a.trf\n"));
    ck_assert_str_eq(contents(".", STORE_WRITE), "refused");
    ck_assert(versions_save("a.trf", VERSION("new")));
}
END_TEST

void add_event_store_tests(TCase *tc)
{
    tcase_add_checked_fixture(tc, files_enter, files_leave);
    tcase_add_test(tc, one_file_is_loaded_for_what_it_is);
    tcase_add_test(tc, a_folder_has_a_section_for_each_report_file);
    tcase_add_loop_test(tc, only_a_writer_locks_the_sections, 0, 2);
    tcase_add_loop_test(tc, a_bad_section_name_changes_nothing, 0, ARRAY_LEN(bad_names));
    tcase_add_test(tc, two_names_for_one_section_are_refused);
    tcase_add_loop_test(tc, a_commit_is_all_or_nothing_whichever_step_goes_wrong, INJECT_KILL,
                        INJECT_FULL_DISK + 1);
    tcase_add_test(tc, a_section_that_is_opened_alone_completes_the_commit);
    tcase_add_loop_test(tc, recovery_keeps_what_somebody_has_changed, 0, ARRAY_LEN(recoveries));
    tcase_add_test(tc, a_damaged_list_stops_the_folder_but_not_a_file);
}
