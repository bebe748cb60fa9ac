/* The journal of an event's file, and restoring from it. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cmd/service/event/store/journal.h"
#include "tests/cmd/service/event/store/faults.h"
#include "tests/cmd/service/event/store/versions.h"
#include "tests/formats/io/files.h"
#include "tests/suites.h"

#define JOURNAL ".arbiter-e.trf.journal"

static void assert_restores(struct slice bytes)
{
    ck_assert(journal_restore("e.trf", NULL));
    ck_assert(versions_file_is("e.trf", bytes));
}

static void assert_refuses(enum finding_code code, struct slice held)
{
    struct finding why;

    ck_assert(!journal_restore("e.trf", &why));
    ck_assert_int_eq(why.code, code);
    ck_assert(versions_file_is("e.trf", held));
}

static struct stat status_of(const char *path)
{
    struct stat status;

    ck_assert_int_eq(stat(path, &status), 0);
    return status;
}

START_TEST(digests_are_those_of_stored_journals)
{
    struct buffer text = {0};
    struct digest parsed;

    digest_write(digest_of(SLICE("foobar")), &text);
    ck_assert_str_eq(buffer_string(&text), "6:85944171f73967e8");

    struct slice rest = buffer_slice(&text);
    ck_assert(digest_parse(&rest, &parsed) && digest_equal(parsed, digest_of(SLICE("foobar"))));
    ck_assert(!digest_parse(&SLICE("6:85944171f73967eg"), &parsed));
    ck_assert(!digest_equal(digest_of(SLICE("")), (struct digest){0}));
    buffer_free(&text);
}
END_TEST

START_TEST(changes_go_back_to_the_start)
{
    const struct slice versions[] = {VERSION("a"), VERSION("b\xff"), VERSION("a"), VERSION("c")};

    for (size_t i = 0; i < ARRAY_LEN(versions); i++)
        ck_assert(versions_save("e.trf", versions[i]) && versions_save("e.trf", versions[i]));
    for (size_t i = ARRAY_LEN(versions) - 1; i > 0; i--)
        assert_restores(versions[i - 1]);
    assert_refuses(FINDING_REFUSED_CHANGE, versions[0]);
}
END_TEST

START_TEST(a_change_may_follow_a_restore)
{
    ck_assert(versions_save("e.trf", VERSION("a")) && versions_save("e.trf", VERSION("b")));
    assert_restores(VERSION("a"));
    ck_assert(versions_save("e.trf", VERSION("c")));
    assert_restores(VERSION("a"));
    assert_refuses(FINDING_REFUSED_CHANGE, VERSION("a"));
}
END_TEST

START_TEST(a_packed_file_comes_back_as_it_was_packed)
{
    struct buffer first = {0};

    ck_assert(versions_save("e.trf.gz", VERSION("a")));
    files_get("e.trf.gz", &first);
    ck_assert(versions_save("e.trf.gz", VERSION("b")) && journal_restore("e.trf.gz", NULL));
    ck_assert(slice_starts(buffer_slice(&first), "\x1f\x8b"));
    ck_assert(versions_file_is("e.trf.gz", buffer_slice(&first)));
    buffer_free(&first);
}
END_TEST

START_TEST(a_change_from_outside_is_never_undone)
{
    ck_assert(versions_save("e.trf", VERSION("a")) && versions_save("e.trf", VERSION("b")));
    files_put("e.trf", VERSION("x"));
    assert_refuses(FINDING_REFUSED_CHANGE, VERSION("x"));
    ck_assert(versions_save("e.trf", VERSION("c")));
    assert_restores(VERSION("x"));
    assert_refuses(FINDING_REFUSED_CHANGE, VERSION("x"));
}
END_TEST

START_TEST(damaged_bytes_are_not_restored)
{
    struct buffer journal = {0};

    ck_assert(versions_save("e.trf", VERSION("a")) && versions_save("e.trf", VERSION("b")));
    files_get(JOURNAL, &journal);
    journal.data[journal.len - 5] ^= 1;
    files_put(JOURNAL, buffer_slice(&journal));
    assert_refuses(FINDING_UNREADABLE_FILE, VERSION("b"));
    buffer_free(&journal);
}
END_TEST

START_TEST(an_entry_that_is_cut_anywhere_is_dropped)
{
    struct buffer whole = {0};

    ck_assert(versions_save("e.trf", VERSION("a")) && versions_save("e.trf", VERSION("b")));

    size_t first_end = (size_t)status_of(JOURNAL).st_size;
    ck_assert(versions_save("e.trf", VERSION("c")));
    files_get(JOURNAL, &whole);
    for (size_t cut = 0; cut <= whole.len; cut += 3) {
        files_put(JOURNAL, slice_take(buffer_slice(&whole), cut));
        files_put("e.trf", VERSION("b"));
        ck_assert(versions_save("e.trf", VERSION("d")));
        assert_restores(VERSION("b"));
        ck_assert(journal_restore("e.trf", NULL) == (cut >= first_end));
    }
    buffer_free(&whole);
}
END_TEST

START_TEST(the_journal_is_no_more_readable_than_the_file)
{
    static const mode_t modes[][2] = {{0664, 0664}, {0640, 0640}, {0600, 0600}, {0666, 0600}};

    files_put("e.trf", VERSION("a"));
    for (size_t i = 0; i < ARRAY_LEN(modes); i++) {
        ck_assert_int_eq(chmod("e.trf", modes[i][0]), 0);
        ck_assert(versions_save("e.trf", i % 2 ? VERSION("a") : VERSION("b")));
        ck_assert_uint_eq(status_of(JOURNAL).st_mode & ACCESSPERMS, modes[i][1]);
    }
}
END_TEST

START_TEST(the_journal_lies_where_a_link_leads)
{
    files_put("e.trf", VERSION("a"));
    ck_assert(symlink("e.trf", "link.trf") == 0 && versions_save("link.trf", VERSION("b")));
    ck_assert(versions_file_is("link.trf.bak", VERSION("a")));
    assert_restores(VERSION("a"));
}
END_TEST

START_TEST(what_is_not_our_journal_is_left_alone)
{
    struct slice foreign = SLICE("arbiter journal 2\n");

    files_put("e.trf", VERSION("a"));
    files_put(_i == 0 ? JOURNAL : "other", _i == 0 ? foreign : SLICE(""));
    ck_assert(_i != 1 || symlink("other", JOURNAL) == 0);
    ck_assert(_i != 2 || link("other", JOURNAL) == 0);
    ck_assert(versions_save("e.trf", VERSION("b")) && versions_file_is("e.trf", VERSION("b")));
    ck_assert(versions_file_is(JOURNAL, _i == 0 ? foreign : SLICE("")));
}
END_TEST

static bool save_without_room_for_the_journal(void)
{
    rlim_t size = VERSION("a").len + 1;

    return signal(SIGXFSZ, SIG_IGN) != SIG_ERR &&
           setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, size}) == 0 &&
           versions_save("e.trf", VERSION("b"));
}

START_TEST(a_file_is_written_even_if_its_journal_cannot_be)
{
    files_put("e.trf", VERSION("a"));
    ck_assert(faults_run(save_without_room_for_the_journal, INJECT_KILL, INT32_MAX).succeeded);
    ck_assert(versions_file_is("e.trf.bak", VERSION("a")));
    ck_assert_int_eq(status_of(JOURNAL).st_size, 0);
    assert_refuses(FINDING_REFUSED_CHANGE, VERSION("b"));
}
END_TEST

static bool save_third_version(void)
{
    return versions_save("e.trf", VERSION("c"));
}

START_TEST(history_outlasts_a_kill_at_any_step)
{
    struct faulty_run run = {.was_hit = true};
    int step = 0;

    files_put("e.trf", VERSION("a"));
    while (run.was_hit) {
        ck_assert(versions_save("e.trf", VERSION("b")));
        run = faults_run(save_third_version, INJECT_KILL, ++step);
        if (run.succeeded || !versions_file_is("e.trf", VERSION("b"))) {
            ck_assert(versions_file_is("e.trf", VERSION("c")));
            assert_restores(VERSION("b"));
        }
        assert_restores(VERSION("a"));
    }
    ck_assert_int_gt(step, 6);
}
END_TEST

void add_journal_tests(TCase *tc)
{
    tcase_add_checked_fixture(tc, files_enter, files_leave);
    tcase_add_test(tc, digests_are_those_of_stored_journals);
    tcase_add_test(tc, changes_go_back_to_the_start);
    tcase_add_test(tc, a_change_may_follow_a_restore);
    tcase_add_test(tc, a_packed_file_comes_back_as_it_was_packed);
    tcase_add_test(tc, a_change_from_outside_is_never_undone);
    tcase_add_test(tc, damaged_bytes_are_not_restored);
    tcase_add_test(tc, an_entry_that_is_cut_anywhere_is_dropped);
    tcase_add_test(tc, the_journal_is_no_more_readable_than_the_file);
    tcase_add_test(tc, the_journal_lies_where_a_link_leads);
    tcase_add_loop_test(tc, what_is_not_our_journal_is_left_alone, 0, 3);
    tcase_add_test(tc, a_file_is_written_even_if_its_journal_cannot_be);
    tcase_add_test(tc, history_outlasts_a_kill_at_any_step);
}
