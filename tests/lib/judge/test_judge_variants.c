/* The judge goes by a game's answers alone, so it rules on games that it has never heard of. */
#include "tests/lib/judge/judged_game.h"
#include "tests/suites.h"

struct variant {
    struct game game;
    struct game_ops ops;
};

static void variant_start(struct variant *variant, const struct game *parent)
{
    *variant = (struct variant){*parent, *parent->ops};
    variant->game.ops = &variant->ops;
}

static void assert_judged(const struct variant *variant, const char *fen, const char *moves,
                          const char *expected)
{
    struct judged_game d;

    judged_game_open(&d, &variant->game, NULL, fen);
    judged_game_play(&d, moves);
    assert_ruling(fen, judged_game_judge(&d, NULL), expected);
    judged_game_close(&d);
}

static struct board_result reversed_result(const struct position *pos)
{
    struct board_result end = russian_game.ops->result(pos);

    end.result = result_reversed(end.result);
    return end;
}

START_TEST(the_game_says_who_has_won)
{
    struct variant giveaway;

    variant_start(&giveaway, &russian_game);
    giveaway.ops.result = reversed_result;
    assert_judged(&giveaway, "W:Wa1:Bb2", "a1:c3", "0-1 no-pieces 1 H1");
    assert_judged(&giveaway, "W:Wa1:Bb2,c3", NULL, "1-0 no-moves 0 H1");
    assert_judged(&giveaway, "W:Wa1:B", NULL, "0-1 no-pieces 0 H1");
}
END_TEST

START_TEST(the_game_says_whether_a_side_can_win)
{
    static const char bare_kings[] = "4k3/8/8/8/8/8/8/4K3 w";
    struct variant variant;

    variant_start(&variant, &chess_game);
    assert_judged(&variant, bare_kings, NULL, "1/2-1/2 dead-position 0 5.2.2");
    variant.ops.winning = NULL;
    assert_judged(&variant, bare_kings, NULL, "* unfinished 0");
}
END_TEST

START_TEST(the_game_says_which_counts_run)
{
    static const char long_ending[] = "4k3/8/8/8/8/8/8/R3K3 w - - 149 100";
    struct variant variant;

    variant_start(&variant, &chess_game);
    assert_judged(&variant, long_ending, "Ra2", "1/2-1/2 seventy-five-moves 1 9.6.2");
    variant.game.draw_counts = 0;
    assert_judged(&variant, long_ending, "Ra2", "* unfinished 1");
}
END_TEST

START_TEST(a_possible_win_comes_with_its_proof)
{
    struct judge *judge = judge_new(NULL);
    struct position pos;

    ck_assert(position_setup(&pos, &russian_game, NULL, NULL));
    ck_assert_int_eq(judge_can_win(judge, &pos, WHITE).answer, WIN_UNDECIDED);
    ck_assert(position_setup(&pos, &chess_game,
                             &(struct setup){.fen = SLICE("4k3/8/8/8/8/8/8/R3K3 w")}, NULL));
    ck_assert_int_eq(judge_can_win(judge, &pos, BLACK).answer, WIN_IMPOSSIBLE);

    struct win_verdict verdict = judge_can_win(judge, &pos, WHITE);
    ck_assert_int_eq(verdict.answer, WIN_POSSIBLE);
    for (size_t i = 0; i < verdict.plies; i++)
        position_play(&pos, verdict.line[i]);
    ck_assert_int_eq(position_result(&pos).result, RESULT_WHITE_WINS);
    judge_free(judge);
}
END_TEST

void add_judge_variants_tests(TCase *tc)
{
    tcase_add_test(tc, the_game_says_who_has_won);
    tcase_add_test(tc, the_game_says_whether_a_side_can_win);
    tcase_add_test(tc, the_game_says_which_counts_run);
    tcase_add_test(tc, a_possible_win_comes_with_its_proof);
}
