/* Writing, packing and replacing files. */
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/io/lock.h"
#include "formats/io/output.h"
#include "formats/io/replace.h"
#include "tests/formats/io/files.h"
#include "tests/suites.h"

static const struct {
    const char *path, *extension;
    bool is_archive;
    const char *read;
} names[] = {
    {"a.pgn", "pgn", false, "a.pgn=x|"},
    {"a", "", false, "a=x|"},
    {".gz", "", false, ".gz=x|"},
    {"./a.b.CSV.GZ", "CSV", false, "./a.b.CSV.GZ=x|"},
    {"a.zst", "", false, "a.zst=x|"},
    {"a.zip", "", true, "a.zip/a.pgn=x|"},
    {"a.tsv.7z", "tsv", true, "a.tsv.7z/a.tsv=x|"},
    {"a.pdn.tar.bz2", "pdn", true, "a.pdn.tar.bz2/a.pdn=x|"},
    {"a.txz", "", true, "a.txz/a.pgn=x|"},
};

START_TEST(the_name_says_how_to_pack)
{
    struct output *output = output_open(names[_i].path, NULL);

    assert_slice(output_extension(names[_i].path), names[_i].extension);
    ck_assert(output_is_archive(names[_i].path) == names[_i].is_archive);
    ck_assert(output_write(output, SLICE("x"), NULL) && output_commit(output, NULL));
    output_free(output);
    ck_assert_str_eq(files_read(names[_i].path, NULL), names[_i].read);
    ck_assert_int_eq(files_count(), 1);
}
END_TEST

START_TEST(nothing_changes_without_a_commit)
{
    struct buffer bytes = {0};

    files_put(names[_i].path, SLICE("old"));

    struct output *output = output_open(names[_i].path, NULL);
    ck_assert(output_write(output, SLICE("new"), NULL));
    output_free(output);
    files_get(names[_i].path, &bytes);
    ck_assert_str_eq(buffer_string(&bytes), "old");
    ck_assert_int_eq(files_count(), 1);
    buffer_free(&bytes);
}
END_TEST

static mode_t mode_of(const char *path)
{
    struct stat status;

    ck_assert(lstat(path, &status) == 0);
    return status.st_mode;
}

START_TEST(keeps_the_mode)
{
    umask(022);
    ck_assert(replace_file("a", SLICE("1"), ACCESS_USUAL, NULL));
    ck_assert_uint_eq(mode_of("a"), S_IFREG | 0644);
    ck_assert(chmod("a", 0660) == 0 && replace_file("a", SLICE("2"), ACCESS_USUAL, NULL));
    ck_assert_uint_eq(mode_of("a"), S_IFREG | 0660);
    ck_assert(replace_file("a", SLICE("3"), ACCESS_PRIVATE, NULL));
    ck_assert_uint_eq(mode_of("a"), S_IFREG | 0600);
}
END_TEST

START_TEST(follows_links_even_to_nothing)
{
    struct finding why;

    ck_assert(mkdir("d", 0777) == 0 && symlink("d/b", "a") == 0 && symlink("c", "d/b") == 0);
    ck_assert(replace_file("a", SLICE("x"), ACCESS_USUAL, NULL));
    ck_assert(S_ISLNK(mode_of("a")) && S_ISLNK(mode_of("d/b")));
    ck_assert_str_eq(files_read("d/c", NULL), "d/c=x|");
    ck_assert(symlink("loop", "loop") == 0);
    ck_assert(!replace_file("loop", SLICE("x"), ACCESS_USUAL, &why));
    ck_assert(why.code == FINDING_WRITE_FAILED);
}
END_TEST

START_TEST(writes_a_pipe_in_place)
{
    char got[2] = "";

    ck_assert(mkfifo("p", 0666) == 0);

    int reader = open("p", O_RDONLY | O_NONBLOCK);
    ck_assert(replace_file("p", SLICE("x"), ACCESS_USUAL, NULL));
    ck_assert(read(reader, got, 1) == 1 && got[0] == 'x' && S_ISFIFO(mode_of("p")));
}
END_TEST

START_TEST(a_failure_is_fatal_and_stays)
{
    struct finding why;

    ck_assert_ptr_null(output_open("gone/a", &why));
    ck_assert_str_eq(finding_text(&why, &catalogue_english).text,
                     "cannot write gone/a: no such file or directory");

    struct output *output = output_open("/dev/full", &why);
    ck_assert(!output_write(output, SLICE("x"), &why) && why.severity == SEVERITY_FATAL);
    ck_assert(!output_commit(output, &why));
    ck_assert_str_eq(finding_text(&why, &catalogue_english).text,
                     "cannot write /dev/full: no space left on device");
    output_free(output);
}
END_TEST

START_TEST(abandoning_removes_temporary_files)
{
    struct replacement *first = replacement_open("a", ACCESS_USUAL, NULL);
    struct replacement *second = replacement_open("b", ACCESS_USUAL, NULL);

    ck_assert_int_eq(files_count(), 2);
    ck_assert_str_eq(files_read(".", NULL), "");
    replacement_abandon_all();
    ck_assert_int_eq(files_count(), 0);
    replacement_free(first);
    replacement_free(second);
}
END_TEST

START_TEST(a_lock_outlasts_a_replacement)
{
    struct lock *lock = lock_take("a", 0, NULL);
    struct finding why;

    ck_assert(lock && replace_file("a", SLICE("x"), ACCESS_USUAL, NULL));
    ck_assert(symlink("a", "link") == 0);
    ck_assert_ptr_null(lock_take("link", 20, &why));
    ck_assert_str_eq(finding_text(&why, &catalogue_english).text,
                     "cannot lock link: another program is using it");
    lock_release(lock);
    lock = lock_take("link", 0, NULL);
    ck_assert_ptr_nonnull(lock);
    lock_release(lock);
    ck_assert_int_eq(files_count(), 2);
}
END_TEST

START_TEST(a_dead_holder_leaves_no_lock)
{
    pid_t holder = fork();
    int status;

    if (holder == 0)
        _exit(lock_take("a", 0, NULL) == NULL);
    ck_assert(waitpid(holder, &status, 0) == holder && status == 0);

    struct lock *lock = lock_take("a", 0, NULL);
    ck_assert_ptr_nonnull(lock);
    lock_release(lock);
}
END_TEST

void add_output_tests(TCase *tc)
{
    tcase_add_checked_fixture(tc, files_enter, files_leave);
    tcase_add_loop_test(tc, the_name_says_how_to_pack, 0, ARRAY_LEN(names));
    tcase_add_loop_test(tc, nothing_changes_without_a_commit, 0, ARRAY_LEN(names));
    tcase_add_test(tc, keeps_the_mode);
    tcase_add_test(tc, follows_links_even_to_nothing);
    tcase_add_test(tc, writes_a_pipe_in_place);
    tcase_add_test(tc, a_failure_is_fatal_and_stays);
    tcase_add_test(tc, abandoning_removes_temporary_files);
    tcase_add_test(tc, a_lock_outlasts_a_replacement);
    tcase_add_test(tc, a_dead_holder_leaves_no_lock);
}
