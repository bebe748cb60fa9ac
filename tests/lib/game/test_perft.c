/* Published counts of move paths. scripts/corpus goes deeper. */
#include "lib/game/perft.h"
#include "tests/suites.h"

static const struct {
    const struct game *game;
    const char *fen;
    int depth;
    uint64_t paths;
} counts[] = {
    {&chess_game, "", 4, 197281},
    {&chess_game, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3, 97862},
    {&chess_game, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674624},
    {&chess_game, "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422333},
    {&chess_game, "8/8/8/1k6/3Pp3/8/8/4KQ2 b - d3 0 1", 5, 94099},
    {&chess_game, "8/8/8/K2pP2r/8/8/8/7k w - d6 0 2", 5, 55203},
    {&chess_game, "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", 3, 19073},
    {&chess960_game, "r1k1r2q/p1ppp1pp/8/8/8/8/P1PPP1PP/R1K1R2Q w KQkq - 0 1", 4, 285754},
    {&chess960_game, "4r3/3k4/8/8/8/8/6PP/qR1K1R2 w KQ - 0 1", 4, 405636},
    {&chess960_game, "4rrb1/1kp3b1/1p1p4/pP1Pn2p/5p2/1PR2P2/2P1NB1P/2KR1B2 w D - 0 21", 3, 27215},
    {&russian_game, "", 8, 929899},
    {&russian_game, "W:WKa1,Kc1,b6,h4:BKh8,c7,f6,f4,d4,d2,b4,g7", 6, 16140},
    {&russian_game, "B:WKb8,Kh2,c3,e3,g3,d2,f2:BKa7,b4,d6,f6,e7,h4", 6, 13427},
    {&brazilian_game, "", 8, 907830},
    {&english_game, "", 8, 845931},
    {&international_game, "", 6, 167140},
    {&international_game, "B:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46:BK17,K24", 5,
     87195},
    {&international_game, "W:WK31-50:BK1-20", 7, 217575},
    {&international_game, "W:W6-10:B41-45", 5, 86351},
};

START_TEST(count_matches)
{
    struct position pos;

    ck_assert(position_setup(&pos, counts[_i].game,
                             &(struct setup){.fen = slice_of(counts[_i].fen)}, NULL));
    ck_assert_uint_eq(position_perft(&pos, counts[_i].depth), counts[_i].paths);
}
END_TEST

void add_perft_tests(TCase *tc)
{
    tcase_add_loop_test(tc, count_matches, 0, ARRAY_LEN(counts));
}
