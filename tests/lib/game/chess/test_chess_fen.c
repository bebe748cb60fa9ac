/* Chess set-ups, the FEN after moves, and what counts as the same position. */
#include "lib/base/intern.h"
#include "lib/game/chess/fen.h"
#include "tests/lib/game/cases.h"
#include "tests/suites.h"

#define KINGS "4k3/8/8/8/8/8/8/4K3"
#define ROOKS "r3k2r/8/8/8/8/8/8/R3K2R"
#define SHUFFLED "1r2k1r1/8/8/8/8/8/8/1R2K1R1"
#define NO_RIGHT "the FEN claims a castling right that the position cannot have; it is dropped: "

static const struct fen_case setups[] = {
    {"", CHESS_START_FEN},
    {KINGS, KINGS " w - - 0 1"},
    {"  " KINGS "  B  -  -  12  40 ", KINGS " b - - 12 40"},
    {KINGS " w - - 0 0", KINGS " w - - 0 1"},
    {KINGS " w - - bm Ke2; id \"x\";", KINGS " w - - 0 1"},
    {ROOKS " w qkQK", ROOKS " w KQkq - 0 1"},
    {ROOKS " w HAha", ROOKS " w KQkq - 0 1"},
    {KINGS " w KQkq -", NO_RIGHT KINGS " w - - 0 1"},
    {SHUFFLED " w KQkq -", NO_RIGHT SHUFFLED " w - - 0 1"},
    {"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1"},
    {"4k3/8/8/3p4/8/8/8/4K3 w - d6", "4k3/8/8/3p4/8/8/8/4K3 w - - 0 1"},
    {"8/8/8/K2pP2r/8/8/8/7k w - d6 0 2", "8/8/8/K2pP2r/8/8/8/7k w - - 0 2"},
    {KINGS " w - e6",
     "no pawn has just passed e6, the FEN's en-passant square; it is dropped: " KINGS " w - - 0 1"},
    {KINGS " w - e9", "\"e9\" in the FEN is no en-passant square"},
    {KINGS " w XY", "\"XY\" in the FEN are no castling rights"},
    {KINGS " x", "the side to move in a FEN is w or b, not \"x\""},
    {"4k3/8/8/8/8/8/4K3", "the FEN has fewer than 8 ranks"},
    {KINGS "/8", "the FEN has more than 8 ranks"},
    {"4k3/8/8/8/8/8/8/4K4", "rank 1 of the FEN does not have 8 squares"},
    {"4k3/8/8/8/8/8/7/4K3", "rank 2 of the FEN does not have 8 squares"},
    {"4k3/8/8/8/8/8/8/4KS2", "rank 1 of the FEN, \"4KS2\", has a sign that is no piece"},
    {"8/8/8/8/8/8/8/4K3", "Black has no king in the set-up"},
    {"4k3/8/8/8/8/8/8/K3K3", "White has more than one king in the set-up"},
    {"4k2P/8/8/8/8/8/8/4K3", "the set-up has a pawn on h8"},
    {"4k3/8/8/8/8/P7/PPPPPPPP/4K3", "White has more than 8 pawns in the set-up"},
    {"4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR", "White has more than 16 pieces in the set-up"},
    {"4k2R/8/8/8/8/8/8/4K3 w", "in the set-up Black is in check, but it is White's move"},
    {"R3k2R/8/8/8/8/8/4R3/4K3 b", "in the set-up more than two pieces give check"},
};

static const struct fen_case setups_960[] = {
    {SHUFFLED " w GBgb", SHUFFLED " w KQkq - 0 1"},
    {SHUFFLED " w KQkq", SHUFFLED " w KQkq - 0 1"},
    {"4k3/8/8/8/8/8/8/2K2R1R w F", "4k3/8/8/8/8/8/8/2K2R1R w F - 0 1"},
    {"4k3/8/8/8/8/8/8/2K2R1R w HF", NO_RIGHT "4k3/8/8/8/8/8/8/2K2R1R w K - 0 1"},
};

static const struct {
    const struct game *game;
    const char *fen, *moves, *expected;
} games_played[] = {
    {&chess_game, ROOKS " w KQkq", "Rxa8+", "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 1"},
    {&chess_game, ROOKS " w KQkq", "O-O,O-O-O", "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2"},
    {&chess_game, "4k3/3p4/8/4P3/8/8/8/4K3 b", "d5", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"},
    {&chess_game, "4k3/3p4/8/4P3/8/8/8/4K3 b", "d5,exd6", "4k3/8/3P4/8/8/8/8/4K3 b - - 0 2"},
    {&chess960_game, "4k3/8/8/8/8/8/8/5KR1 w G", "O-O", "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"},
    {&chess960_game, "4k3/8/8/8/8/8/8/6KR w H", "O-O", "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"},
    {&chess960_game, "4k3/8/8/8/8/8/8/3RK3 w D", "O-O-O", "4k3/8/8/8/8/8/8/2KR4 b - - 1 1"},
};

START_TEST(a_setup_is_read)
{
    assert_fen_case(&chess_game, &setups[_i]);
}
END_TEST

START_TEST(a_chess960_setup_is_read)
{
    assert_fen_case(&chess960_game, &setups_960[_i]);
}
END_TEST

START_TEST(moves_lead_to_a_fen)
{
    struct position pos =
        position_after(games_played[_i].game, games_played[_i].fen, games_played[_i].moves);
    struct buffer fen = {0};

    pos.game->ops->write_fen(&pos, &fen);
    assert_slice(buffer_slice(&fen), games_played[_i].expected);
    buffer_free(&fen);
}
END_TEST

START_TEST(castling_rights_betray_chess960)
{
    ck_assert(chess_fen_is_960(SLICE(SHUFFLED " w GBgb")));
    ck_assert(chess_fen_is_960(SLICE(SHUFFLED " w KQkq")));
    ck_assert(!chess_fen_is_960(SLICE(ROOKS " w HAha")));
    ck_assert(!chess_fen_is_960(SLICE("r3k2r/8/8/8/8/8/8/R2K3R w KQkq")));
    ck_assert(!chess_fen_is_960(SLICE(KINGS " w KQkq")));
}
END_TEST

static uint64_t hash_after(const char *moves)
{
    struct position pos = position_after(&chess_game, NULL, moves);

    return chess_game.ops->hash(&pos);
}

START_TEST(a_repetition_needs_the_same_rights)
{
    ck_assert(hash_after(NULL) == hash_after("Nf3,Nf6,Ng1,Ng8"));
    ck_assert(hash_after("e4") == hash_after("e4,Nf6,Nf3,Ng8,Ng1"));
    ck_assert(hash_after("Nf3,Nf6") != hash_after("Nf3,Nf6,Rg1,Ng8,Rh1,Nf6"));
    ck_assert(hash_after("e4,a6,e5,d5") != hash_after("e4,a6,e5,d5,Nf3,Nf6,Ng1,Ng8"));
    ck_assert(hash_after("e4,e5") != hash_after("e3,e5,e4"));
}
END_TEST

START_TEST(the_lot_gives_each_of_the_960_starts)
{
    struct random chance = {1};
    struct buffer fen = {0};
    struct intern starts = {0};

    for (int i = 0; i < 20000; i++) {
        buffer_clear(&fen);
        chess960_game.draw_start(&chance, &fen);
        intern_add(&starts, buffer_slice(&fen));
    }
    ck_assert_uint_eq(starts.count, 960);
    for (size_t i = 0; i < starts.count; i++)
        assert_fen_case(&chess960_game,
                        &(struct fen_case){starts.items[i].data, starts.items[i].data});
    intern_free(&starts);
    buffer_free(&fen);
}
END_TEST

void add_chess_fen_tests(TCase *tc)
{
    tcase_add_loop_test(tc, a_setup_is_read, 0, ARRAY_LEN(setups));
    tcase_add_loop_test(tc, a_chess960_setup_is_read, 0, ARRAY_LEN(setups_960));
    tcase_add_loop_test(tc, moves_lead_to_a_fen, 0, ARRAY_LEN(games_played));
    tcase_add_test(tc, castling_rights_betray_chess960);
    tcase_add_test(tc, a_repetition_needs_the_same_rights);
    tcase_add_test(tc, the_lot_gives_each_of_the_960_starts);
}
