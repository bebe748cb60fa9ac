/* The four draughts games: their moves, their notation, and the reasons for refusing a move. */
#include "tests/lib/game/cases.h"
#include "tests/suites.h"

#define LANDING "W:WKa1:Bc3,f4"
#define CROWNING "W:Wf6:Be7,b6"
#define TWO_HAULS "W:WKf6:Bg5,e3,g3,b2"
#define TWO_ROUTES "W:WK13:B19,37,38,43"
#define RING "W:Wd4:Bc5,c7,e7,e5"
#define ILLEGAL "illegal-move: "

/* Every legal move, with its whole path. */
static const struct {
    const struct game *game;
    const char *fen, *moves;
    bool king_lands_anywhere;
} positions[] = {
    {&russian_game, LANDING, "a1:e5:g3 a1:e5:h2"},
    {&russian_game, LANDING, "a1:d4 a1:e5:g3 a1:e5:h2 a1:f6 a1:g7 a1:h8", true},
    {&russian_game, CROWNING, "f6:d8:a5"},
    {&russian_game, "W:Wb6:Bc7,f6,f4,h8", "b6:d8:g5:e3 b6:d8:g5:d2 b6:d8:g5:c1"},
    {&russian_game, "W:WKa1:Bc3,d6,b6,d2", "a1:d4:a7 a1:e5:c7:a5"},
    {&russian_game, "W:WKc1:Bg5,b4,g3,b2,d2", "c1:a3:d6:h2 c1:f4:h2 c1:e3:h6 c1:a3:e7:h4:e1:c3"},
    {&russian_game, "W:Wd4:Bc3", "d4:b2"},
    {&russian_game, "W:WKa1:Bc3,d4", "a1-b2"},
    {&russian_game, RING,
     "d4:f6:d8:b6:d4 d4:b6:d8:f6:c3 d4:b6:d8:f6:b2 d4:b6:d8:f6:a1 "
     "d4:f6:d8:b6:e3 d4:f6:d8:b6:f2 d4:f6:d8:b6:g1"},
    {&brazilian_game, RING, "d4xf6xd8xb6xd4"},
    {&brazilian_game, CROWNING, "f6xd8"},
    {&brazilian_game, "W:Wa3,g3:Bb4,f4,f6", "g3xe5xg7"},
    {&international_game, TWO_ROUTES, "13x24x42x26 13x30x48x26 13x24x42x31 13x30x48x31"},
    {&english_game, "W:W11:B6,7", "11x2"},
    {&english_game, "W:W18:B22", "18-14 18-15"},
    {&english_game, "W:WK18:B22", "18x25"},
    {&english_game, "W:WK29:B18", "29-25"},
};

static const struct {
    const struct game *game;
    struct move_case row;
} moves[] = {
    {&russian_game, {NULL, "c3-d4", "c3-d4"}},
    {&russian_game, {NULL, "c3d4", "c3-d4"}},
    {&russian_game, {NULL, "C3-D4", "c3-d4"}},
    {&russian_game, {NULL, "с3–d4", "c3-d4"}},
    {&russian_game, {NULL, "c3xd4", "c3-d4"}},
    {&russian_game, {NULL, "cd4", "c3-d4"}},
    {&russian_game, {NULL, "22-18", "c3-d4"}},
    {&russian_game, {NULL, "c3-d4,f6-e5,d:f6", "d4:f6"}},
    {&russian_game, {NULL, "c3-d4,f6-e5,d4-f6", "d4:f6"}},
    {&russian_game, {"W:WKa1:Bc3,f6", "a1:e5:h8", "a1:h8"}},
    {&russian_game, {TWO_HAULS, "f6:a1", "f6:a1"}},
    {&russian_game, {TWO_HAULS, "f6:f2:a1", "f6:h4:f2:d4:a1"}},
    {&brazilian_game, {RING, "d4:d4", "d4xd4"}},
    {&international_game, {NULL, "3228", "32-28"}},
    {&international_game, {NULL, "32-28,16-21,37-32,11-16,41-37,07-11", "7-11"}},
    {&international_game, {"B:W50:B10", "10- 14", "10-14"}},
    {&international_game, {TWO_ROUTES, "13x48x26", "13x30x48x26"}},
    {&english_game, {NULL, "10x14", "10-14"}},

    {&international_game,
     {TWO_ROUTES, "13x26", "ambiguous-move: two moves fit: 13x24x42x26 or 13x30x48x26"}},
    {&russian_game, {NULL, "c3-d4,f6-e5,a3-b4", ILLEGAL "a capture is compulsory: d4:f6"}},
    {&russian_game, {NULL, "c3-d4,f6-e5,ab4", ILLEGAL "a capture is compulsory: d4:f6"}},
    {&russian_game, {CROWNING, "f6:d8", ILLEGAL "the capture must go on: f6:d8:a5"}},
    {&russian_game,
     {LANDING, "a1:h8",
      ILLEGAL "the king must land where it can go on capturing: a1:e5:g3 or a1:e5:h2 "
              "(--set king-landing=any allows any free square)"}},
    {&brazilian_game,
     {"W:Wa3,g3:Bb4,f4,f6", "a3xc5",
      ILLEGAL "the capture of the most pieces is compulsory, 2 and not 1: g3xe5xg7"}},
    {&russian_game,
     {"W:Wd4:Bc5", "d4:f6",
      ILLEGAL "no capture leads from d4 to f6, and one is compulsory: d4:b6"}},
    {&russian_game, {NULL, "b2-c3", ILLEGAL "c3 is occupied"}},
    {&russian_game, {NULL, "d4-e5", ILLEGAL "there is no piece on d4"}},
    {&russian_game, {NULL, "c3-c4", ILLEGAL "c4 is not a playing square"}},
    {&russian_game, {NULL, "ad4", ILLEGAL "no legal move leads from the a-file to d4"}},
    {&russian_game, {NULL, "c3-d4,b6-a5,d4-c3", ILLEGAL "a man cannot step backward"}},
    {&russian_game,
     {NULL, "c3:e5", ILLEGAL "the man on c3 cannot reach e5, and has nothing to capture"}},
    {&russian_game, {"W:WKa1,c3:Bh8", "a1-d4", ILLEGAL "the king's way from a1 to d4 is blocked"}},
    {&russian_game, {"W:W:Bh8", "a1-b2", ILLEGAL "the game is over: White has no pieces"}},
    {&russian_game, {"W:Wa1:Bb2,c3", "a1-b2", ILLEGAL "the game is over: White has no move"}},
    {&english_game, {NULL, "22-18", ILLEGAL "the piece on 22 is White's, and it is Black's move"}},
    {&english_game, {"W:W18:B22", "18x25", ILLEGAL "a man cannot capture backward in this game"}},
    {&english_game, {"W:WK29:B1", "29-18", ILLEGAL "a king moves only one square in this game"}},
    {&english_game, {NULL, "11-33", ILLEGAL "33 is not a playing square"}},
    {&international_game,
     {NULL, "c3-d4", "unreadable-move: this cannot be read as a draughts move"}},
    {&russian_game, {NULL, "c3-", "unreadable-move: this cannot be read as a draughts move"}},
};

static const struct {
    const struct game *game;
    struct fen_case row;
} setups[] = {
    {&russian_game, {"W:BKh8:WKc3,a1", "W:Wa1,Kc3:BKh8"}},
    {&russian_game, {"B:W29:B1.", "B:Wa1:Bb8"}},
    {&russian_game, {" w : W A1 , kC3 : B h8 ", "W:Wa1,Kc3:Bh8"}},
    {&russian_game, {"W:W:BKh4", "W:W:BKh4"}},
    {&russian_game, {"W:Wa1:Bh8:H0:F12", "W:Wa1:Bh8"}},
    {&english_game, {"W::.", "W:W:B"}},
    {&international_game, {"W:WK48-50:B01,09-11", "W:WK48,K49,K50:B1,9,10,11"}},
    {&english_game, {"?:W32:B1", "the FEN does not say who moves; Black is taken to: B:W32:B1"}},
    {&russian_game,
     {"W:Wb8:Bh8", "the FEN has a white man on b8, where it would be a king: W:Wb8:Bh8"}},
    {&russian_game, {"W:Wa2:Bh8", "\"a2\" in the FEN is not a playing square"}},
    {&english_game, {"W:W33:B1", "\"33\" in the FEN is not a playing square"}},
    {&russian_game, {"W:Wa1:Ba1", "the FEN puts two pieces on a1"}},
    {&russian_game, {"W:Wa1:Xh8", "\"Xh8\" in the FEN starts with neither W nor B"}},
    {&russian_game, {"Wa1:Bh8", "a draughts FEN starts with W: or B:, the side to move"}},
};

START_TEST(these_are_all_the_moves)
{
    const struct game *game = positions[_i].game;
    struct setup setup = {slice_of(positions[_i].fen), positions[_i].king_lands_anywhere};
    struct slice rest = slice_of(positions[_i].moves), text;
    struct move listed[MAX_MOVES];
    struct position pos;
    size_t count = 0;

    ck_assert(position_setup(&pos, game, &setup, NULL));
    for (; slice_word(&rest, &text); count++) {
        struct move move;

        ck_assert_msg(game->ops->read_move(&pos, text, LETTERS_ENGLISH, &move, NULL), "%.*s",
                      SLICE_ARG(text));
    }
    ck_assert_uint_eq(game->ops->list_moves(&pos, listed), count);
}
END_TEST

START_TEST(a_move_is_read_or_refused)
{
    assert_move_case(moves[_i].game, &moves[_i].row);
}
END_TEST

START_TEST(a_setup_is_read)
{
    assert_fen_case(setups[_i].game, &setups[_i].row);
}
END_TEST

START_TEST(a_path_names_the_square_just_behind_each_piece)
{
    struct position pos = position_after(&russian_game, "W:WKa1:Bc3,f6", NULL);

    assert_spelling(&pos, "a1:h8", (struct notation){STYLE_LONG}, "a1:d4:h8");
    assert_spelling(&pos, "a1:h8", (struct notation){STYLE_NUMERIC}, "29x4");
}
END_TEST

static bool has_king_after(const struct game *game, const char *fen, const char *move)
{
    struct position pos = position_after(game, fen, move);

    return position_count_pieces(&pos, WHITE, DRAUGHTS_KING) > 0;
}

START_TEST(only_a_russian_man_is_crowned_in_passing)
{
    ck_assert(has_king_after(&russian_game, "W:Wf6:Be7,c7", "f6:b6"));
    ck_assert(!has_king_after(&brazilian_game, "W:Wf6:Be7,c7", "f6:b6"));
    ck_assert(has_king_after(&brazilian_game, CROWNING, "f6:d8"));
    ck_assert(has_king_after(&english_game, "W:W11:B6,7", "11x2"));
}
END_TEST

START_TEST(a_side_without_a_move_has_lost)
{
    struct position blocked = position_after(&russian_game, "W:Wa1:Bb2,c3", NULL);
    struct position captures = position_after(&russian_game, "W:Wa1:Bb2", NULL);
    struct position bare = position_after(&russian_game, "W:Wa1:Bb2", "a1:c3");

    ck_assert_int_eq(position_result(&blocked).ending, ENDING_NO_MOVES);
    ck_assert_int_eq(position_result(&captures).ending, ENDING_NONE);
    ck_assert_int_eq(position_result(&bare).ending, ENDING_NO_PIECES);
}
END_TEST

void add_draughts_tests(TCase *tc)
{
    tcase_add_loop_test(tc, these_are_all_the_moves, 0, ARRAY_LEN(positions));
    tcase_add_loop_test(tc, a_move_is_read_or_refused, 0, ARRAY_LEN(moves));
    tcase_add_loop_test(tc, a_setup_is_read, 0, ARRAY_LEN(setups));
    tcase_add_test(tc, a_path_names_the_square_just_behind_each_piece);
    tcase_add_test(tc, only_a_russian_man_is_crowned_in_passing);
    tcase_add_test(tc, a_side_without_a_move_has_lost);
}
