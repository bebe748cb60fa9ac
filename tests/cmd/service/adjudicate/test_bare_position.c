/* Rulings on positions that come without a game. */
#include "cmd/service/adjudicate/bare_position.h"
#include "tests/suites.h"

static void keep_code(void *code, const struct finding *finding)
{
    *(enum finding_code *)code = finding->code;
}

START_TEST(a_position_is_ruled_like_an_unfinished_game)
{
    struct judge *judge = judge_new(NULL);
    struct line position;
    struct ruling ruling;

    ck_assert(bare_position_read(SLICE("8/8/2k5/8/B7/2K5/8/8 b - -"), NULL, &position, NULL));
    ck_assert(bare_position_rule(judge, &position, NULL, &ruling));
    ck_assert(ruling.result == RESULT_DRAW && ruling.reason == REASON_DEAD_POSITION);
    judge_free(judge);
}
END_TEST

START_TEST(a_bad_fen_goes_to_the_sink)
{
    static const char *const fens[] = {"", "8/8 w"};
    struct line position;

    for (size_t i = 0; i < ARRAY_LEN(fens); i++) {
        enum finding_code code = FINDING_NONE;

        ck_assert(!bare_position_read(slice_of(fens[i]), NULL, &position,
                                      &(struct sink){keep_code, &code}));
        ck_assert_int_eq(code, FINDING_BAD_SETUP);
    }
}
END_TEST

START_TEST(only_chess_and_chess960_are_judged)
{
    for (const struct game *const *game = games; *game; game++)
        ck_assert(bare_position_supports(*game) == slice_starts(slice_of((*game)->name), "chess"));
}
END_TEST

START_TEST(a_list_gives_its_first_column)
{
    struct fen_list list = {SLICE("FEN,name\r\n\n# a note\n\"a w\",x\nb b\tmore")};
    struct slice fen;

    ck_assert(fen_list_next(&list, &fen) && list.line == 4);
    assert_slice(fen, "a w");
    ck_assert(fen_list_next(&list, &fen) && list.line == 5);
    assert_slice(fen, "b b");
    ck_assert(!fen_list_next(&list, &fen));
}
END_TEST

void add_bare_position_tests(TCase *tc)
{
    tcase_add_test(tc, a_position_is_ruled_like_an_unfinished_game);
    tcase_add_test(tc, a_bad_fen_goes_to_the_sink);
    tcase_add_test(tc, only_chess_and_chess960_are_judged);
    tcase_add_test(tc, a_list_gives_its_first_column);
}
