/* Choosing a position of a game, and positions that come without one. */
#include "cmd/service/replay/position_choice.h"
#include "cmd/service/replay/start_position.h"
#include "tests/cmd/service/sample_record.h"
#include "tests/suites.h"

static const struct {
    struct position_choice choice;
    size_t ply;
    const char *findings;
} choices[] = {
    {{CHOICE_ALL}, 3, ""},
    {{CHOICE_PLY, 0}, 0, ""},
    {{CHOICE_MOVE, .move = {1, HALF_BLACK}}, 2, ""},
    {{CHOICE_PLY, 4, .text = "4"},
     3,
     "no-such-move: there is no half-move 4: the game has 3 legal half-moves\n"},
    {{CHOICE_MOVE, .move = {2, HALF_BLACK}, .text = "2b"},
     3,
     "no-such-move: there is no move 2b: the game has 3 legal half-moves\n"},
};

START_TEST(a_choice_finds_its_position)
{
    struct sample_record sample;
    size_t ply;

    sample_record_open(&sample, "1. e4 e5 2. Nf3 *\n", NULL);
    ck_assert(position_choice_find(&choices[_i].choice, sample.reading, &ply, &sample.sink) ==
              !*choices[_i].findings);
    ck_assert_uint_eq(ply, choices[_i].ply);
    ck_assert_str_eq(buffer_string(&sample.findings), choices[_i].findings);
    sample_record_free(&sample);
}
END_TEST

START_TEST(the_paths_from_the_start_by_first_move)
{
    struct single_record single = {0};
    struct first_move_paths first[MAX_MOVES];

    ck_assert(start_position_read(NULL, &(struct reading_options){0}, &single, NULL));
    ck_assert(start_position_has_paths(&single.reading.line.start, NULL));
    ck_assert_uint_eq(start_position_divide_paths(&single.reading.line.start, 2, first), 20);
    for (size_t i = 0; i < 20; i++)
        ck_assert_uint_eq(first[i].paths, 20);
    single_record_free(&single);
}
END_TEST

START_TEST(a_fen_tells_its_kind)
{
    struct single_record draughts = {0}, bad = {0};

    ck_assert(start_position_read("W:Wa1,Kc3:Bh8", &(struct reading_options){0}, &draughts, NULL));
    ck_assert_str_eq(draughts.reading.game->name, "russian");
    ck_assert(!start_position_read("8/8 w", &(struct reading_options){0}, &bad, NULL));
    single_record_free(&draughts);
    single_record_free(&bad);
}
END_TEST

void add_replay_positions_tests(TCase *tc)
{
    tcase_add_loop_test(tc, a_choice_finds_its_position, 0, ARRAY_LEN(choices));
    tcase_add_test(tc, the_paths_from_the_start_by_first_move);
    tcase_add_test(tc, a_fen_tells_its_kind);
}
