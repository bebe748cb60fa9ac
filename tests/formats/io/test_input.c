/* Reading folders, archives and compressed files, whole and damaged. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/io/replace.h"
#include "tests/formats/io/files.h"
#include "tests/suites.h"

#define GAME "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 1-0"
#define MEMBERS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *const compressed[] = {"a.gz", "a.bz2", "a.xz", "a.zst"};
static const char *const archives[] = {"a.zip", "a.7z", "a.tar", "a.tgz", "a.tar.zst"};
static const char *const checked[] = {"a.gz", "a.bz2", "a.xz", "a.zip", "a.7z", "a.tgz"};

/* Makes standard input a pipe, and returns its other end. */
static int pipe_to_stdin(void)
{
    int ends[2];

    ck_assert(pipe(ends) == 0 && dup2(ends[0], STDIN_FILENO) == STDIN_FILENO);
    close(ends[0]);
    return ends[1];
}

START_TEST(walks_folders_in_name_order_once)
{
    ck_assert(mkdir("d", 0777) == 0 && mkdir("d/b", 0777) == 0 && mkdir("d/.git", 0777) == 0);
    files_put("d/c", SLICE("3"));
    files_put("d/a", SLICE("1"));
    files_put("d/b/\xd2\xe0\xeb\xfc", SLICE("2"));
    files_put("d/._a", SLICE("junk"));
    files_put("d/.DS_Store", SLICE("junk"));
    files_put("d/.git/HEAD", SLICE("junk"));
    ck_assert(symlink("..", "d/b/up") == 0 && symlink("b", "d/twin") == 0);
    ck_assert(symlink("self", "d/self") == 0 && mkfifo("d/fifo", 0666) == 0);
    ck_assert_str_eq(files_read("d/", NULL), "d/a=1|d/b/Таль=2|d/c=3|");
    ck_assert_str_eq(files_read("d/._a", NULL), "d/._a=junk|");
}
END_TEST

START_TEST(what_is_missing_is_a_source_that_fails)
{
    ck_assert(mkdir("d", 0777) == 0 && symlink("gone", "d/a") == 0);
    files_put("d/b", SLICE(""));
    ck_assert_str_eq(files_read("gone", NULL), "gone=!unreadable-file|");
    ck_assert_str_eq(files_read("d", NULL), "d/a=!unreadable-file|d/b=|");
}
END_TEST

START_TEST(reads_concatenated_streams)
{
    struct buffer bytes = {0};

    for (const char *const *text = MEMBERS("one ", "", "two"); *text; text++) {
        files_pack(compressed[_i], MEMBERS("", *text));
        files_get(compressed[_i], &bytes);
    }
    files_put("f", buffer_slice(&bytes));
    ck_assert_str_eq(files_read("f", NULL), "f=one two|");

    /* The next stream is cut inside its header. */
    char start[] = {bytes.data[0], bytes.data[1]};
    buffer_add(&bytes, (struct slice){start, sizeof(start)});
    files_put("f", buffer_slice(&bytes));
    ck_assert_ptr_nonnull(strstr(files_read("f", NULL), "!truncated-file"));
    buffer_free(&bytes);
}
END_TEST

START_TEST(reads_members_from_a_file_and_a_pipe)
{
    struct buffer bytes = {0};
    int writer = pipe_to_stdin();

    files_pack(archives[_i], MEMBERS("./Тур", "1", "__MACOSX/x", "junk", "d/._b", "junk", "d/b",
                                     "\ufeff2", "d/Thumbs.db", "junk"));
    ck_assert(rename(archives[_i], "f") == 0);
    ck_assert_str_eq(files_read("f", NULL), "f/Тур=1|f/d/b=2|");
    files_get("f", &bytes);
    ck_assert(write_whole(writer, buffer_slice(&bytes)) && close(writer) == 0);
    ck_assert_str_eq(files_read("-", NULL), "<stdin>/Тур=1|<stdin>/d/b=2|");
    buffer_free(&bytes);
}
END_TEST

static void assert_every_cut_is_found(const char *path)
{
    struct buffer bytes = {0};

    files_pack(path, MEMBERS("1", GAME, "2", GAME));
    files_get(path, &bytes);

    /* A tar is known by its first header, and is whole at the first of its closing blocks. */
    bool is_tar = slice_ends(slice_of(path), ".tar");
    for (size_t len = is_tar ? 512 : 6; len < bytes.len - (is_tar ? 512 : 0);
         len += is_tar ? 64 : 1) {
        files_put("cut", slice_take(buffer_slice(&bytes), len));

        const char *read = files_read("cut", NULL);
        ck_assert_msg(strstr(read, "!truncated-file"), "%s cut at %zu: %s", path, len, read);
    }
    buffer_free(&bytes);
}

START_TEST(finds_every_cut)
{
    size_t i = (size_t)_i;

    assert_every_cut_is_found(i < ARRAY_LEN(archives) ? archives[i]
                                                      : compressed[i - ARRAY_LEN(archives)]);
}
END_TEST

START_TEST(a_changed_byte_never_gives_other_moves)
{
    struct buffer bytes = {0};
    size_t refused = 0;

    files_pack(checked[_i], MEMBERS("1", GAME));
    files_get(checked[_i], &bytes);
    for (size_t at = 6; at < bytes.len; at++) {
        bytes.data[at] ^= 4;
        files_put("f", buffer_slice(&bytes));
        bytes.data[at] ^= 4;

        const char *read = files_read("f", NULL);
        refused += strchr(read, '!') != NULL;
        ck_assert_msg(strchr(read, '!') || strstr(read, "=" GAME "|"), "%s, byte %zu: %s",
                      checked[_i], at, read);
    }
    ck_assert_uint_gt(refused, bytes.len / 4);
    buffer_free(&bytes);
}
END_TEST

START_TEST(nests_four_levels_and_no_more)
{
    files_pack("1.gz", MEMBERS("", "x"));
    files_wrap("2.zip", "1.gz");
    files_wrap("3.tar.xz", "2.zip");
    files_wrap("4.7z", "3.tar.xz");
    files_wrap("5.zip", "4.7z");
    ck_assert_str_eq(files_read("4.7z", NULL), "4.7z/3.tar.xz/2.zip/1.gz=x|");
    ck_assert_str_eq(files_read("5.zip", NULL), "5.zip/4.7z/3.tar.xz/2.zip/1.gz=!limit|");
}
END_TEST

START_TEST(compressing_again_is_a_level)
{
    files_put("f", SLICE("x"));
    for (int levels = 1; levels <= MAX_ARCHIVE_DEPTH + 1; levels++) {
        files_wrap(compressed[_i], "f");
        ck_assert(rename(compressed[_i], "f") == 0);
        ck_assert_str_eq(files_read("f", NULL), levels <= MAX_ARCHIVE_DEPTH ? "f=x|" : "f=!limit|");
    }
}
END_TEST

START_TEST(tells_named_files_and_workbooks)
{
    const char *const paths[] = {"one.zip", "two.zip", "book.zip"};

    files_pack(paths[0], MEMBERS("a", "1", "__MACOSX/._a", "junk"));
    files_pack(paths[1], MEMBERS("a", "1", "b", "2"));
    files_pack(paths[2], MEMBERS("[Content_Types].xml", "", "xl/workbook.xml", ""));

    struct input *input = input_new(paths, ARRAY_LEN(paths), NULL);
    ck_assert(input_progress(input) == 0);
    ck_assert(source_was_named(input_next(input)));
    ck_assert(!source_was_named(input_next(input)) && !source_was_named(input_next(input)));

    struct source *book = input_next(input);
    ck_assert(source_is_workbook(book) && slice_starts(source_peek(book), "PK\3\4"));
    ck_assert(input_progress(input) == 1);
    ck_assert_ptr_null(input_next(input));
    input_free(input);
}
END_TEST

START_TEST(a_fault_seen_by_peeking_is_told)
{
    const char *path = "a.gz";

    files_pack(path, MEMBERS("", GAME));
    ck_assert(truncate(path, 30) == 0);

    struct input *input = input_new(&path, 1, NULL);
    ck_assert(slice_starts(source_peek(input_next(input)), "1. e4"));
    ck_assert(source_failure(input_next(input))->code == FINDING_TRUNCATED_FILE);
    ck_assert_ptr_null(input_next(input));
    input_free(input);
}
END_TEST

#define BYTES(literal)               \
    {                                \
        literal, sizeof(literal) - 1 \
    }

static const struct {
    const char *option;
    struct slice bytes;
    const char *read;
} wide[] = {
    {NULL, BYTES("\xff\xfe[\0\x2f\x04"), "f=[Я|"},
    {NULL, BYTES("\xfe\xff\0[\x04\x2f"), "f=[Я|"},
    {NULL, BYTES("[\0W\0\x2f\x04"), "f=[WЯ|"},
    {NULL, BYTES("\0[\0W\x04\x2f"), "f=[WЯ|"},
    {NULL, BYTES("\xff\xfe\0\0[\0\0\0"), "f=[|"},
    {NULL, BYTES("\xff\xfe\x3d\xd8\x00\xde"), "f=😀|"},
    {NULL, BYTES("\xff\xfe\x3d\xd8[\0"), "f=\ufffd[|"},
    {NULL, BYTES("\xff\xfe[\0\x1a"), "f=[|"},
    {NULL, BYTES("\xff\xfe[\0W"), "f=[!truncated-file|"},
    {NULL, BYTES("\xef\xbb\xbf\xef\xbb\xbf["), "f=[|"},
    {"cp1251", BYTES("\xff\xfe[\0"), "f=[|"},
    {"gbk", BYTES("\xcd\xf5"), "f=王|"},
    {"utf-16le", BYTES("\xef\xbb\xbf["), "f=[|"},
};

START_TEST(undoes_wide_encodings)
{
    struct encoding encoding = {0};

    ck_assert(!wide[_i].option || encoding_parse(wide[_i].option, &encoding, NULL));
    files_put("f", wide[_i].bytes);
    ck_assert_str_eq(files_read("f", &encoding), wide[_i].read);
}
END_TEST

static const struct slice halves[][2] = {
    {BYTES("1. e4 *"), BYTES("!")},
    {BYTES("\xff\xfe\x31\0.\0 \0e\0\x34\0 \0*\0!"), BYTES("\0")},
};

START_TEST(a_slow_pipe_pauses)
{
    const char *path = "-";
    int writer = pipe_to_stdin();
    struct input *input = input_new(&path, 1, NULL);
    struct buffer text = {0};

    ck_assert(write_whole(writer, halves[_i][0]));

    struct source *source = input_next(input);
    assert_slice(source_peek(source), "1. e4 *");
    ck_assert(source_read(source, 1000, &text) == SOURCE_PAUSED);
    ck_assert_str_eq(buffer_string(&text), "1. e4 *");
    ck_assert(input_progress(input) < 0);
    ck_assert(write_whole(writer, halves[_i][1]) && close(writer) == 0);
    ck_assert(source_read(source, 1000, &text) == SOURCE_END);
    ck_assert_str_eq(buffer_string(&text), "1. e4 *!");
    buffer_free(&text);
    input_free(input);
}
END_TEST

START_TEST(reads_one_whole_text)
{
    struct buffer text = {0};
    struct finding why;

    files_pack("a.gz", MEMBERS("", "M\xfcller"));
    files_pack("two.zip", MEMBERS("a", "1", "b", "2"));
    ck_assert(input_read_text("a.gz", NULL, 6, &text, &why));
    ck_assert_str_eq(buffer_string(&text), "Müller");
    ck_assert(!input_read_text("a.gz", NULL, 5, &text, &why) && why.code == FINDING_LIMIT);
    ck_assert(!input_read_text("two.zip", NULL, 9, &text, &why) &&
              strstr(finding_text(&why, &catalogue_english).text, "several"));
    ck_assert(!input_read_text(".", NULL, 9, &text, &why) &&
              strstr(finding_text(&why, &catalogue_english).text, "folder"));
    ck_assert(!input_read_text("gone", NULL, 9, &text, &why) && why.severity == SEVERITY_FATAL);
    buffer_free(&text);
}
END_TEST

START_TEST(standard_input_is_not_known_by_its_name)
{
    static const char *const paths[] = {"<stdin>", STANDARD_INPUT_PATH};
    struct input *input = input_new(paths, ARRAY_LEN(paths), NULL);

    files_put(paths[0], SLICE("1. e4"));
    ck_assert(close(pipe_to_stdin()) == 0);
    for (size_t i = 0; i < ARRAY_LEN(paths); i++) {
        const struct source *source = input_next(input);

        ck_assert_str_eq(source_name(source), "<stdin>");
        ck_assert(source_is_standard_input(source) == input_is_standard(paths[i]));
    }
    input_free(input);
}
END_TEST

void add_input_tests(TCase *tc)
{
    tcase_add_checked_fixture(tc, files_enter, files_leave);
    tcase_add_test(tc, walks_folders_in_name_order_once);
    tcase_add_test(tc, what_is_missing_is_a_source_that_fails);
    tcase_add_loop_test(tc, reads_concatenated_streams, 0, ARRAY_LEN(compressed));
    tcase_add_loop_test(tc, reads_members_from_a_file_and_a_pipe, 0, ARRAY_LEN(archives));
    tcase_add_loop_test(tc, finds_every_cut, 0, ARRAY_LEN(archives) + ARRAY_LEN(compressed));
    tcase_add_loop_test(tc, a_changed_byte_never_gives_other_moves, 0, ARRAY_LEN(checked));
    tcase_add_test(tc, nests_four_levels_and_no_more);
    tcase_add_loop_test(tc, compressing_again_is_a_level, 0, ARRAY_LEN(compressed));
    tcase_add_test(tc, tells_named_files_and_workbooks);
    tcase_add_test(tc, a_fault_seen_by_peeking_is_told);
    tcase_add_loop_test(tc, undoes_wide_encodings, 0, ARRAY_LEN(wide));
    tcase_add_loop_test(tc, a_slow_pipe_pauses, 0, ARRAY_LEN(halves));
    tcase_add_test(tc, reads_one_whole_text);
    tcase_add_test(tc, standard_input_is_not_known_by_its_name);
}
