/* Chess moves in the spellings that people use, and the reasons for refusing one. */
#include "tests/lib/game/cases.h"
#include "tests/suites.h"

#define CASTLES "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
#define PROMOTES "5r2/4P1P1/8/8/8/7k/8/K7 w - - 0 1"
#define PASSING "e4,a6,e5,d5,"
#define KNIGHTS "4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1"
#define QUEENS "8/7k/8/8/Q2Q4/8/8/Q3K3 w - - 0 1"
#define PIECES "7k/8/8/8/8/8/8/RNBQK3 w - - 0 1"
#define PAWN_OR_BISHOP "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"
#define ILLEGAL "illegal-move: "
#define UNREADABLE "unreadable-move: this cannot be read as a chess move"

static const struct move_case spellings[] = {
    {CASTLES, "O-O", "O-O"},
    {CASTLES, "0-0", "O-O"},
    {CASTLES, "o-o", "O-O"},
    {CASTLES, "OO", "O-O"},
    {CASTLES, "0-0-0+", "O-O-O"},
    {CASTLES, "0–0–0", "O-O-O"},
    {CASTLES, "0—0", "O-O"},
    {CASTLES, "О-О", "O-O"},
    {CASTLES, "e1g1", "O-O"},
    {CASTLES, "Ke1-c1", "O-O-O"},
    {CASTLES, "e1h1", "O-O"},
    {CASTLES, "Kd1,e8c8", "O-O-O+"},
    {PROMOTES, "e8=Q", "e8=Q"},
    {PROMOTES, "e8Q", "e8=Q"},
    {PROMOTES, "e8(R)", "e8=R"},
    {PROMOTES, "e8/N", "e8=N"},
    {PROMOTES, "gxf8Q", "gxf8=Q"},
    {PROMOTES, "e7e8q", "e8=Q"},
    {PROMOTES, "e7f8b", "exf8=B"},
    {PROMOTES, "e8♘", "e8=N"},
    {PROMOTES, "e8Ф", "e8=Q"},
    {PROMOTES, "e8=D", "e8=Q", LETTERS_GERMAN},
    {PROMOTES, "e7e8r", "e8=R", LETTERS_FRENCH},
    {PROMOTES, "e7e8q", "e8=Q", LETTERS_SPANISH},
    {PROMOTES, "e7e8b", "e8=B", LETTERS_HUNGARIAN},
    {PROMOTES, "e8=B", "e8=R", LETTERS_HUNGARIAN},
    {NULL, PASSING "exd6", "exd6"},
    {NULL, PASSING "exd6ep", "exd6"},
    {NULL, PASSING "exd6e.p.", "exd6"},
    {NULL, PASSING "exd6 e.p.", "exd6"},
    {NULL, PASSING "exd6(e.p.)", "exd6"},
    {NULL, PASSING "ed6", "exd6"},
    {NULL, PASSING "e:d6", "exd6"},
    {NULL, PASSING "е×d6", "exd6"},
    {NULL, PASSING "ехd6", "exd6"},
    {NULL, "g1-f3", "Nf3"},
    {NULL, "Ng1-f3", "Nf3"},
    {NULL, "Ng1–f3", "Nf3"},
    {NULL, "g1f3", "Nf3"},
    {NULL, "Ngf3", "Nf3"},
    {NULL, "N1f3", "Nf3"},
    {NULL, "Nf3+", "Nf3"},
    {NULL, "Nxf3", "Nf3"},
    {NULL, "nf3", "Nf3"},
    {NULL, "NF3", "Nf3"},
    {NULL, "E4", "e4"},
    {NULL, "B2-B4", "b4"},
    {NULL, "♘f3", "Nf3"},
    {NULL, "♞f3", "Nf3"},
    {NULL, "♙e4", "e4"},
    {NULL, "с4", "c4"},
    {NULL, "Nf3,e5,Ne5", "Nxe5"},
    {NULL, "Nf3,e5,Nf3xe5", "Nxe5"},
    {NULL, "Nf3,e5,К:е5", "Nxe5"},
    {NULL, "f3,e5,g4,Qh4", "Qh4#"},
    {NULL, "f3,e5,g4,Qh4+", "Qh4#"},
    {NULL, "f3,e5,g4,Qh4++", "Qh4#"},
    {PAWN_OR_BISHOP, "bxc3", "bxc3"},
    {PAWN_OR_BISHOP, "Bxc3", "Bxc3"},
    {PIECES, "Крe2", "Ke2"},
    {PIECES, "Kpe2", "Ke2"},
    {PIECES, "Кd2", "Nd2"},
    {PIECES, "Kd2", "Kd2"},
    {PIECES, "Kd2", "Nd2", LETTERS_RUSSIAN},
    {PIECES, "Сd2", "Bd2"},
    {PIECES, "Cd2", "Bd2", LETTERS_RUSSIAN},
    {PIECES, "Та2", "Ra2", LETTERS_UKRAINIAN},
    {PIECES, "Sd2", "Nd2", LETTERS_GERMAN},
    {PIECES, "Dd2", "Qd2", LETTERS_GERMAN},
    {PIECES, "Pd2", "Nd2", LETTERS_DUTCH},
    {PIECES, "Rd2", "Kd2", LETTERS_FRENCH},
    {PIECES, "Fd2", "Bd2", LETTERS_FRENCH},
    {PIECES, "Ad2", "Bd2", LETTERS_SPANISH},
    {PIECES, "Bd2", "Bd2", LETTERS_PORTUGUESE},
    {PIECES, "Hd2", "Qd2", LETTERS_POLISH},
    {PIECES, "Sd2", "Bd2", LETTERS_CZECH},
    {PIECES, "Ba2", "Ra2", LETTERS_HUNGARIAN},
    {KNIGHTS, "b1d2", "Nbd2"},
    {QUEENS, "a1a2", "Q1a2"},
    {QUEENS, "a4d1", "Qa4d1"},
    {QUEENS, "d4d1", "Qdd1"},
    {"4k3/8/8/b7/8/2N5/8/4K1N1 w - - 0 1", "Ne2", "Ne2"},
};

static const struct move_case refusals[] = {
    {KNIGHTS, "Nd2", "ambiguous-move: two knights can go to d2: Nbd2 or Nfd2"},
    {QUEENS, "Qd1", "ambiguous-move: several queens can go to d1: Q1d1, Qa4d1 or Qdd1"},
    {QUEENS, "Qad1", "ambiguous-move: two queens can go to d1: Q1d1 or Qa4d1"},
    {PROMOTES, "e8", "ambiguous-move: the move does not say what the pawn on e8 becomes"},
    {PROMOTES, "e8=K", ILLEGAL "a pawn cannot become a king"},
    {NULL, "e4=Q", ILLEGAL "only a pawn on the last rank is promoted"},
    {NULL, "d4,e6,Nc3,Bb4,Ne4", ILLEGAL "the knight on c3 is pinned by the bishop on b4"},
    {NULL, "d4,e6,c4,Bb4,Nf3", ILLEGAL "it leaves the king in check from the bishop on b4"},
    {NULL, "d4,e6,c4,Bb4,Kd2", ILLEGAL "on d2 the king would be in check from the bishop on b4"},
    {NULL, "Bc4", ILLEGAL "the bishop on f1 is blocked by the pawn on e2"},
    {NULL, "Nd4", ILLEGAL "no white knight can reach d4"},
    {NULL, "Nd2", ILLEGAL "White's own pawn is on d2"},
    {NULL, "e5", ILLEGAL "the pawn on e2 cannot reach e5"},
    {NULL, "e4,e5,e5", ILLEGAL "the pawn on e4 is blocked by the pawn on e5"},
    {NULL, "Nf3,e5,f4", ILLEGAL "the pawn on f2 is blocked by the knight on f3"},
    {NULL, "exd3", ILLEGAL "there is nothing to capture on d3"},
    {NULL, PASSING "a3,a5,exd6",
     ILLEGAL "there is nothing to capture on d6, and en passant is allowed only right after the "
             "double step"},
    {"8/8/8/K2pP2r/8/8/8/7k w - d6 0 2", "exd6",
     ILLEGAL "the pawn on e5 is pinned by the rook on h5"},
    {NULL, "e3e4", ILLEGAL "White has no piece on e3"},
    {NULL, "Ncf3", ILLEGAL "White has no knight on the c-file"},
    {NULL, "N2f3", ILLEGAL "White has no knight on rank 2"},
    {NULL, "e4,d4", ILLEGAL "the pawn on d7 cannot reach d4"},
    {KNIGHTS, "Qd2", ILLEGAL "White has no queen"},
    {KNIGHTS, "Ne8", ILLEGAL "the king on e8 cannot be captured"},
    {NULL, "N@f3", ILLEGAL "no piece comes back onto the board in chess"},
    {NULL, "f3,e5,g4,Qh4,a3", ILLEGAL "the game is over: White is checkmated"},
    {"7k/5Q2/8/8/8/8/8/K7 b - - 0 1", "Kh7", ILLEGAL "the game is over: Black is stalemated"},
    {NULL, "O-O", ILLEGAL "White cannot castle: the bishop on f1 is in the way"},
    {CASTLES, "Ke2,Ke7,Ke1,Ke8,O-O", ILLEGAL "White cannot castle: the king has moved"},
    {CASTLES, "Rh2,Rh7,Rh1,Rh8,O-O", ILLEGAL "White cannot castle: that rook has moved"},
    {CASTLES, "Rh2,Rh7,O-O", ILLEGAL "White cannot castle: that rook has moved, or is gone"},
    {CASTLES, "Rf1,O-O", ILLEGAL "Black cannot castle: the rook on f1 attacks f8"},
    {CASTLES, "Rxa8,O-O", ILLEGAL "Black cannot castle: the king is in check from the rook on a8"},
    {"4k3/8/8/8/8/8/8/3K3R w - - 0 1", "O-O", ILLEGAL "White cannot castle: the king has moved"},
    {"4k3/8/8/8/8/8/8/4K2R w - - 0 1", "O-O",
     ILLEGAL "White cannot castle: the right to castle on that side is lost"},
    {CASTLES, "Kg1", ILLEGAL "the king on e1 cannot reach g1"},
    {NULL, "Nf9", UNREADABLE},
    {NULL, "Ni3", UNREADABLE},
    {NULL, "Nf", UNREADABLE},
    {NULL, "Sf3", UNREADABLE},
    {NULL, "O-O-O-O", UNREADABLE},
    {NULL, "e4e", UNREADABLE},
    {NULL, "", UNREADABLE},
};

static const struct move_case castlings_960[] = {
    {"4k3/8/8/8/8/8/8/R1K4R w KQ - 0 1", "O-O-O", "O-O-O"},
    {"4k3/8/8/8/8/8/8/R1K4R w KQ - 0 1", "c1h1", "O-O"},
    {"4k3/8/8/8/8/8/8/R1K4R w KQ - 0 1", "c1g1", "O-O"},
    {"4k3/8/8/8/8/8/8/5K1R w K - 0 1", "f1g1", "Kg1"},
    {"4k3/8/8/8/8/8/8/5KR1 w K - 0 1", "f1g1", "O-O"},
    {"4k3/8/8/8/8/8/8/RK1N4 w Q - 0 1", "O-O-O",
     ILLEGAL "White cannot castle: the knight on d1 is in the way"},
    {"4k3/8/8/8/8/8/8/qR1K4 w Q - 0 1", "O-O-O",
     ILLEGAL "White cannot castle: the queen on a1 attacks c1"},
};

static const struct {
    const char *fen, *move;
    struct notation notation;
    const char *expected;
} writings[] = {
    {NULL, "Nf3", {STYLE_LONG}, "Ng1-f3"},
    {NULL, "e4", {STYLE_LONG}, "e2-e4"},
    {NULL, "Nf3", {STYLE_UCI, LETTERS_GERMAN}, "g1f3"},
    {NULL, "Nf3", {STYLE_NUMERIC}, "Nf3"},
    {NULL, "Nf3", {STYLE_STANDARD, LETTERS_FIGURINES}, "♘f3"},
    {PIECES, "Ke2", {STYLE_STANDARD, LETTERS_RUSSIAN}, "Крe2"},
    {PROMOTES, "gxf8=N", {STYLE_LONG, LETTERS_FRENCH}, "g7xf8=C"},
    {PROMOTES, "gxf8=N", {STYLE_UCI, LETTERS_FRENCH}, "g7f8n"},
    {CASTLES, "O-O", {STYLE_UCI}, "e1g1"},
    {CASTLES, "Rxa8", {STYLE_LONG}, "Ra1xa8+"},
};

START_TEST(a_spelling_is_read)
{
    assert_move_case(&chess_game, &spellings[_i]);
}
END_TEST

START_TEST(a_refusal_says_why)
{
    assert_move_case(&chess_game, &refusals[_i]);
}
END_TEST

START_TEST(chess960_castles)
{
    assert_move_case(&chess960_game, &castlings_960[_i]);
}
END_TEST

START_TEST(a_move_is_written)
{
    struct position pos = position_after(&chess_game, writings[_i].fen, NULL);

    assert_spelling(&pos, writings[_i].move, writings[_i].notation, writings[_i].expected);
}
END_TEST

START_TEST(in_chess960_engines_take_their_own_rook)
{
    struct position pos = position_after(&chess960_game, CASTLES, NULL);

    assert_spelling(&pos, "O-O", (struct notation){STYLE_UCI}, "e1h1");
}
END_TEST

void add_san_tests(TCase *tc)
{
    tcase_add_loop_test(tc, a_spelling_is_read, 0, ARRAY_LEN(spellings));
    tcase_add_loop_test(tc, a_refusal_says_why, 0, ARRAY_LEN(refusals));
    tcase_add_loop_test(tc, chess960_castles, 0, ARRAY_LEN(castlings_960));
    tcase_add_loop_test(tc, a_move_is_written, 0, ARRAY_LEN(writings));
    tcase_add_test(tc, in_chess960_engines_take_their_own_rook);
}
