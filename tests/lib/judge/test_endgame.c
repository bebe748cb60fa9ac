/* The federations' draws in draughts. Each count is tried one half-move short, and in full. */
#include "tests/lib/judge/judged_game.h"
#include "tests/suites.h"

#define KINGS_ONLY (MOVE_CAPTURE | MOVE_ADVANCE)

static bool is_on_long_diagonal(const struct position *pos, enum colour colour)
{
    const struct game_ops *ops = pos->game->ops;

    for (struct square_set kings = ops->pieces(pos, colour, DRAUGHTS_KING);
         !square_set_is_empty(kings);) {
        struct point point = ops->locate(pos->game, square_set_pop(&kings));

        if (point.file == point.rank)
            return true;
    }
    return false;
}

static bool black_holds_diagonal(const struct position *pos)
{
    return is_on_long_diagonal(pos, BLACK) && !is_on_long_diagonal(pos, WHITE);
}

static bool black_is_off_diagonal(const struct position *pos)
{
    return !is_on_long_diagonal(pos, BLACK);
}

static const struct {
    const struct game *game;
    const char *rules, *fen;
    size_t plies;
    const char *ruling;
    bool (*keeps)(const struct position *pos);
} limits[] = {
    {&russian_game, "fmjd", "W:WKc1,Ke1,Kg1:BKb8", 29, "endgame-limit 29 7.2.4",
     black_is_off_diagonal},
    {&russian_game, "fmjd", "B:WKc1,Ke1,Kg1:BKb8", 30, "endgame-limit 30 7.2.4",
     black_is_off_diagonal},
    {&russian_game, "fmjd", "W:WKc1,Ke1:BKb8,Kd8", 30, "quiet-plies 30 7.2.5"},
    {&russian_game, "fmjd", "W:WKc1,Ke1,Kg1:BKh8", 9, "endgame-limit 9 7.2.7",
     black_holds_diagonal},
    {&russian_game, "fmjd", "W:WKc1,h2:BKb8", 9, "endgame-limit 9 7.2.8"},
    {&brazilian_game, NULL, "B:WKc1,Ke1:BKb8", 10, "endgame-limit 10 7.2.8"},
    {&brazilian_game, NULL, "W:WKc1:BKb8", 10, "endgame-limit 10 7.2.8"},
    {&brazilian_game, "fmjd draughts-draws=brazil", "W:WKc1,Ke1:BKb8,Kd8", 10,
     "endgame-limit 10 H7"},
    {&brazilian_game, "fmjd draughts-draws=brazil", "W:WKc1,Ke1,h2:BKb8,Kd8", 40,
     "quiet-plies 40 7.2.5"},
    {&international_game, NULL, "W:WK47,K48:BK1,K2", 50, "quiet-plies 50 6.2"},
    {&international_game, NULL, "W:WK47,K48,45:BK1", 32, "endgame-limit 32 6.3"},
    {&international_game, NULL, "W:WK47,45:BK1", 10, "endgame-limit 10 6.4"},
    {&english_game, NULL, "B:WK29,K32:BK1,K4", 80, "quiet-plies 80 1.32.2"},
};

static void assert_draw(struct judged_game *d, const char *ruling)
{
    struct buffer expected = {0};

    buffer_printf(&expected, "1/2-1/2 %s", ruling);
    assert_ruling("no result", judged_game_judge(d, NULL), buffer_string(&expected));
    ck_assert_int_eq(judged_game_judge(d, "1-0").reason, REASON_RESIGNATION);
    buffer_free(&expected);
}

START_TEST(limit_settles_an_unfinished_game_only)
{
    struct judged_game d;

    judged_game_open(&d, limits[_i].game, limits[_i].rules, limits[_i].fen);
    judged_game_play_quietly(&d, limits[_i].plies, KINGS_ONLY, limits[_i].keeps);
    assert_draw(&d, limits[_i].ruling);

    struct move last = d.line.moves[d.line.count - 1];
    struct line_cursor cursor;
    line_seek(&cursor, &d.line, d.line.count - 1);
    d.line.end = cursor.position;
    d.line.count--;
    ck_assert_int_eq(judged_game_judge(&d, NULL).reason, REASON_UNFINISHED);
    d.evidence.claim = (struct claim){CLAIM_ENDGAME_LIMIT, d.line.count, true, last};
    ck_assert_int_eq(judged_game_judge(&d, "1-0").result, RESULT_DRAW);
    judged_game_close(&d);
}
END_TEST

static const struct {
    const char *fen;
    int rounds; /* of 19 moves of kings and a move of a man */
    const char *ruling;
} balances[] = {
    {"W:WKc1,g1:BKb8,d8", 3, "endgame-limit 60 7.2.6"},
    {"W:WKc1,g1,e1:BKb8,d8,f8", 6, "endgame-limit 120 7.2.6"},
};

static void step_a_man(struct judged_game *d)
{
    struct move moves[MAX_MOVES], replies[MAX_MOVES];
    const struct game_ops *ops = d->line.end.game->ops;

    for (size_t i = ops->list_moves(&d->line.end, moves); i-- > 0;) {
        struct position next = d->line.end;

        position_play(&next, moves[i]);
        if (moves[i].flags == MOVE_ADVANCE && ops->list_moves(&next, replies) &&
            !(replies[0].flags & MOVE_CAPTURE)) {
            ck_assert(line_play(&d->line, moves[i]));
            return;
        }
    }
    ck_abort_msg("no man can step");
}

START_TEST(moves_of_men_do_not_restart_the_balance)
{
    struct judged_game d;

    judged_game_open(&d, &russian_game, "fmjd", balances[_i].fen);
    for (int round = 0; round < balances[_i].rounds; round++) {
        judged_game_play_quietly(&d, 19, KINGS_ONLY, NULL);
        ck_assert_int_eq(judged_game_judge(&d, NULL).reason, REASON_UNFINISHED);
        step_a_man(&d);
    }
    assert_draw(&d, balances[_i].ruling);
    judged_game_close(&d);
}
END_TEST

START_TEST(a_repetition_lapses_when_a_man_moves)
{
    struct judged_game d;

    judged_game_open(&d, &russian_game, "fmjd", "W:WKc1,h2:BKb8,h8");
    judged_game_play(&d, "c1-d2 b8-a7 d2-c1 a7-b8 c1-d2 b8-a7 d2-c1 a7-b8 c1-a3");
    assert_draw(&d, "threefold 8 7.2.3");
    judged_game_play(&d, "h8-g7");
    ck_assert_int_eq(judged_game_judge(&d, NULL).reason, REASON_UNFINISHED);
    judged_game_close(&d);
}
END_TEST

START_TEST(crowning_restarts_nothing_against_a_lone_king)
{
    struct judged_game d;

    judged_game_open(&d, &international_game, NULL, "W:WK47,6:BK5");
    judged_game_play(&d, "6-1");
    judged_game_play_quietly(&d, 9, KINGS_ONLY, NULL);
    assert_draw(&d, "endgame-limit 10 6.4");
    judged_game_close(&d);
}
END_TEST

START_TEST(a_capture_that_is_due_holds_the_draw_off)
{
    struct judged_game d;

    judged_game_open(&d, &russian_game, "fmjd", "W:WKc1,Ke1:BKb8");
    judged_game_play(&d, "c1-a3 b8-a7 e1-h4 a7-b8 a3-f8 b8-a7 f8-h6 a7-b8 h6-f4");
    ck_assert_int_eq(judged_game_judge(&d, NULL).reason, REASON_UNFINISHED);
    ck_assert_ptr_nonnull(
        strstr(finding_text(&d.last_finding, &catalogue_english).text, "may be claimed"));
    judged_game_close(&d);
}
END_TEST

void add_endgame_tests(TCase *tc)
{
    tcase_add_loop_test(tc, limit_settles_an_unfinished_game_only, 0, ARRAY_LEN(limits));
    tcase_add_loop_test(tc, moves_of_men_do_not_restart_the_balance, 0, ARRAY_LEN(balances));
    tcase_add_test(tc, a_repetition_lapses_when_a_man_moves);
    tcase_add_test(tc, crowning_restarts_nothing_against_a_lone_king);
    tcase_add_test(tc, a_capture_that_is_due_holds_the_draw_off);
}
