/* A game that is built and changed in memory. */
#include "cmd/service/record/game_record.h"
#include "tests/cmd/service/sample_record.h"
#include "tests/suites.h"

START_TEST(a_game_is_played_and_adjudicated)
{
    static const char *const moves[] = {"f3", "e5", "g2g4", "Qh4"};
    struct game_record game = {0};
    struct ruling ruling;
    struct finding why;
    bool overruled;

    ck_assert(game_record_start(&game, game_default(), NULL, &why));
    for (size_t i = 0; i < ARRAY_LEN(moves); i++)
        ck_assert(game_record_play(&game, slice_of(moves[i]), &why));
    ck_assert(game_record_adjudicate(&game, &ruling, &overruled, &why));
    ck_assert(ruling.reason == REASON_CHECKMATE && !overruled);
    assert_contains(game.text, "1. f3 e5 2. g4 Qh4# 0-1");
    ck_assert(!game_record_play(&game, SLICE("a3"), &why));
    ck_assert_int_eq(why.code, FINDING_GAME_OVER);
    game_record_free(&game);
}
END_TEST

START_TEST(a_refused_change_changes_nothing)
{
    static const char text[] = "[Result \"*\"]\n\n1. e4 *\n";
    struct game_record game = {0};
    struct finding why;

    ck_assert(game_record_read(&game, slice_of(text), NULL, &why));
    ck_assert(!game_record_play(&game, SLICE("Ke7"), &why) && why.code == FINDING_ILLEGAL_MOVE);
    ck_assert(!game_record_set_tag(&game, "Result", "won", &why) && why.code == FINDING_BAD_RESULT);
    ck_assert(!game_record_set_tag(&game, "a tag", "x", &why) && why.code == FINDING_BAD_TAG);
    ck_assert(!game_record_set_tag(&game, "Rules", "none", &why) && why.code == FINDING_BAD_RULES);
    ck_assert_str_eq(game.text, text);
    game_record_free(&game);
}
END_TEST

void add_game_record_tests(TCase *tc)
{
    tcase_add_test(tc, a_game_is_played_and_adjudicated);
    tcase_add_test(tc, a_refused_change_changes_nothing);
}
