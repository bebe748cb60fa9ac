/* Reading the games of a file one at a time. */
#include "cmd/service/record/game_reader.h"
#include "tests/formats/io/files.h"
#include "tests/suites.h"

/* `expected` has "FILE=KIND/PLIES " for each game, and "FILE!CODE " for each failure. */
static void assert_reads(const char *path, const char *expected)
{
    struct game_reader *reader = game_reader_new(path);
    struct buffer log = {0};
    enum game_reader_status status;

    ck_assert_ptr_nonnull(reader);
    do {
        struct game_record game = {0};
        struct finding why;

        status = game_reader_next(reader, &game, &why);
        buffer_add_string(&log, game_reader_file(reader));
        if (status == GAME_READER_FAILED) {
            buffer_printf(&log, "!%s ", finding_code_name(why.code));
        } else if (status == GAME_READER_GAME) {
            const struct reading *reading = game_record_reading(&game);

            buffer_printf(&log, "=%s/%zu ", reading->game->name, reading->line.count);
            game_record_free(&game);
        }
    } while (status != GAME_READER_END);
    ck_assert_str_eq(buffer_string(&log), expected);
    buffer_free(&log);
    game_reader_free(reader);
}

START_TEST(a_failure_loses_only_its_own_file)
{
    files_pack("r.zip",
               (const char *const[]){"1.pgn", "1. e4 e5 *\n\n1. d4 *\n", "2.pgn",
                                     "Dear all, no games today.\n", "3.pdn", "1. c3-d4 *\n", NULL});
    assert_reads(
        "r.zip",
        "r.zip/1.pgn=chess/2 r.zip/1.pgn=chess/1 r.zip/2.pgn!not-a-record r.zip/3.pdn=russian/1 ");
}
END_TEST

START_TEST(a_missing_file_fails_at_the_first_read)
{
    assert_reads("missing.pgn", "missing.pgn!unreadable-file ");
}
END_TEST

START_TEST(a_forfeit_takes_the_kind_of_the_game_before_it_in_the_same_file)
{
    static const char forfeit[] = "[Event \"Cup\"]\n\n1-0\n";
    static const char both[] = "[Event \"Cup\"]\n\n1. c3-d4 *\n\n[Event \"Cup\"]\n\n1-0\n";

    files_pack("r.zip", (const char *const[]){"1.pdn", both, "2.pdn", forfeit, NULL});
    assert_reads("r.zip", "r.zip/1.pdn=russian/1 r.zip/1.pdn=russian/0 r.zip/2.pdn=chess/0 ");
}
END_TEST

START_TEST(a_game_may_be_longer_than_one_read)
{
    struct buffer text = {0};

    buffer_add_string(&text, "1. d4 *\n\n1. e4 {");
    buffer_add_repeated(&text, 'x', 300000);
    buffer_add_string(&text, "} e5 2. Nf3 *\n\n1. c4 c5 *\n");
    files_put("a.pgn", buffer_slice(&text));
    assert_reads("a.pgn", "a.pgn=chess/1 a.pgn=chess/3 a.pgn=chess/2 ");
    buffer_free(&text);
}
END_TEST

void add_game_reader_tests(TCase *tc)
{
    tcase_add_checked_fixture(tc, files_enter, files_leave);
    tcase_add_test(tc, a_failure_loses_only_its_own_file);
    tcase_add_test(tc, a_missing_file_fails_at_the_first_read);
    tcase_add_test(tc, a_forfeit_takes_the_kind_of_the_game_before_it_in_the_same_file);
    tcase_add_test(tc, a_game_may_be_longer_than_one_read);
}
