/* Writing split games as the files of a folder. */
#include <sys/stat.h>

#include "cmd/service/convert/split_folder.h"
#include "tests/formats/io/files.h"
#include "tests/suites.h"

static void log_finding(void *log, const struct finding *finding)
{
    ck_assert_int_eq(finding->severity, SEVERITY_FATAL);
    buffer_printf(log, "%s: %s\n", finding->place.file, finding_code_name(finding->code));
}

/* Writes two parts. `findings` has a line "FILE: CODE" for each that is expected. */
static void assert_writes(const char *folder, const char *findings)
{
    struct buffer log = {0};
    struct split_parts *parts = split_parts_new(NULL);

    ck_assert_ptr_nonnull(parts);
    ck_assert(split_parts_add(parts, SLICE("1.pgn"), SLICE("1. e4 *\n"), NULL));
    ck_assert(split_parts_add(parts, SLICE("2.pgn"), SLICE("1. d4 *\n"), NULL));
    ck_assert(split_parts_add(parts, SLICE("1.pgn"), SLICE("1. c4 *\n"), NULL));
    ck_assert(split_folder_write(folder, parts, &(struct overwrite_request){0},
                                 &(struct sink){log_finding, &log}) == !*findings);
    ck_assert_str_eq(buffer_string(&log), findings);
    buffer_free(&log);
    split_parts_free(parts);
}

START_TEST(the_folder_is_made_with_a_file_for_each_part)
{
    ck_assert(!split_folder_exists("out"));
    assert_writes("out", "");
    ck_assert(split_folder_exists("out"));
    ck_assert_str_eq(files_read("out", NULL), "out/1.pgn=1. e4 *\n1. c4 *\n|out/2.pgn=1. d4 *\n|");
}
END_TEST

START_TEST(only_the_files_of_the_parts_are_replaced)
{
    ck_assert_int_eq(mkdir("out", S_IRWXU), 0);
    files_put("out/2.pgn", SLICE("old"));
    files_put("out/3.pgn", SLICE("kept"));
    assert_writes("out/", "");
    ck_assert_str_eq(files_read("out/2.pgn", NULL), "out/2.pgn=1. d4 *\n|");
    ck_assert_str_eq(files_read("out/3.pgn", NULL), "out/3.pgn=kept|");
}
END_TEST

START_TEST(a_file_is_no_folder)
{
    files_put("out", SLICE("kept"));
    assert_writes("out", "out: write-failed\n");
    ck_assert_str_eq(files_read("out", NULL), "out=kept|");
}
END_TEST

START_TEST(the_first_part_that_cannot_be_written_is_named_and_ends_the_work)
{
    struct stat status;

    ck_assert(mkdir("out", S_IRWXU) == 0 && mkdir("out/1.pgn", S_IRWXU) == 0);
    assert_writes("out/", "out/1.pgn: write-failed\n");
    ck_assert_int_ne(stat("out/2.pgn", &status), 0);
}
END_TEST

void add_split_folder_tests(TCase *tc)
{
    tcase_add_checked_fixture(tc, files_enter, files_leave);
    tcase_add_test(tc, the_folder_is_made_with_a_file_for_each_part);
    tcase_add_test(tc, only_the_files_of_the_parts_are_replaced);
    tcase_add_test(tc, a_file_is_no_folder);
    tcase_add_test(tc, the_first_part_that_cannot_be_written_is_named_and_ends_the_work);
}
