/* Whether a side can still mate, in chosen positions. */
#include "lib/game/chess/mate/forced.h"
#include "lib/game/winning.h"
#include "tests/lib/game/chess/mate/positions.h"
#include "tests/lib/game/chess/mate/replay.h"
#include "tests/suites.h"

#define YES MATE_PROOF_NONE
#define MATERIAL MATE_PROOF_MATERIAL
#define BLOCKADE MATE_PROOF_BLOCKADE
#define EXHAUSTION MATE_PROOF_EXHAUSTION

#define WALL "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w - -"
#define KNIGHT_AGAINST_PAWN "8/8/3k4/3p4/8/8/4N3/4K3 w - -"

static const struct {
    const char *name, *fen;
    enum mate_proof proofs[COLOUR_COUNT];
} rows[] = {
    {"the start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", {YES, YES}},
    {"bare kings", "8/8/2k5/8/8/5K2/8/8 w - -", {MATERIAL, MATERIAL}},
    {"two knights", "8/8/2k5/8/8/5K2/8/1N4N1 w - -", {YES, MATERIAL}},
    {"knight against queen", "7q/8/2k5/8/8/5K2/8/1N6 w - -", {MATERIAL, YES}},
    {"knight against rook", "7r/8/2k5/8/8/5K2/8/1N6 w - -", {YES, YES}},
    {"knight against pawn", KNIGHT_AGAINST_PAWN, {YES, YES}},
    {"bishop against rook", "7r/8/2k5/8/8/5K2/8/1B6 w - -", {MATERIAL, YES}},
    {"bishop against pawn", "8/6p1/2k5/8/8/5K2/8/1B6 w - -", {YES, YES}},
    {"bishops of one colour", "6b1/8/2k5/8/8/5K2/8/1B6 w - -", {MATERIAL, MATERIAL}},
    {"bishops of both colours", "5b2/8/2k5/8/8/5K2/8/1B6 w - -", {YES, YES}},
    {"mate on the board", "R3k3/7p/4K3/8/8/8/8/8 b - -", {YES, EXHAUSTION}},
    {"stalemate", "7k/5Q2/8/8/8/p7/P7/1K6 b - -", {EXHAUSTION, EXHAUSTION}},
    {"the queen must be taken", "7k/6Q1/8/8/8/8/8/1K6 b - -", {EXHAUSTION, MATERIAL}},
    {"a wall", WALL, {BLOCKADE, BLOCKADE}},
    {"a wall with a gap", "4k3/8/8/1p1p4/1P1P4/8/8/4K3 w - -", {YES, YES}},
    {"bishops that attack no pawn",
     "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w - -",
     {BLOCKADE, BLOCKADE}},
    {"a bishop that attacks a pawn", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4KB2 w - -", {YES, YES}},
    {"a knight can be given up", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K1N1 w - -", {YES, YES}},
    {"spare pawn moves", "4k3/1p5p/8/1p1p1p1p/1P1P1P1P/8/3P4/4K3 w - -", {BLOCKADE, BLOCKADE}},
    {"en passant opens a wall", "4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - c3", {YES, YES}},
    {"en passant has lapsed",
     "4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - -",
     {BLOCKADE, BLOCKADE}},
    {"mated by two bishops of one colour", "7K/8/8/8/8/B3B3/2r5/1rkr4 b - -", {YES, EXHAUSTION}},
    {"the side that has moved is in check", "4k3/8/8/8/8/8/8/K3R3 w - -", {YES, EXHAUSTION}},
};

START_TEST(position_is_decided)
{
    struct mate_searcher *s = mate_searcher_new();
    struct chess b = position_from(rows[_i].fen);

    for (enum colour winner = WHITE; winner <= BLACK; winner++) {
        struct mate_verdict v = mate_decide(s, &b, winner, WIN_DEFAULT_NODES);
        enum mate_proof proof = rows[_i].proofs[winner];

        ck_assert_msg(
            v.answer == (proof == YES ? MATE_POSSIBLE : MATE_IMPOSSIBLE) && v.proof == proof,
            "%s, %s: answer %d, proof %d", rows[_i].name, colour_name(winner), v.answer, v.proof);
        if (proof == YES)
            ck_assert_msg(line_mates(&b, winner, v.line, v.plies), "%s", rows[_i].name);
    }
    mate_searcher_free(s);
}
END_TEST

START_TEST(ruling_out_alone_finds_the_same_proofs)
{
    struct mate_searcher *s = mate_searcher_new();
    struct chess b = position_from(rows[_i].fen);
    const enum mate_proof *proofs = rows[_i].proofs;

    ck_assert_msg(mate_rule_out(s, &b, WHITE) == proofs[WHITE] &&
                      mate_rule_out(s, &b, BLACK) == proofs[BLACK],
                  "%s", rows[_i].name);
    mate_searcher_free(s);
}
END_TEST

START_TEST(a_spent_budget_leaves_it_undecided)
{
    struct mate_searcher *s = mate_searcher_new();
    const struct chess boards[] = {position_from(KNIGHT_AGAINST_PAWN), position_from(WALL)};

    for (uint64_t budget = 0; budget < 3; budget++) {
        struct mate_verdict v = mate_decide(s, &boards[_i], WHITE, budget);

        ck_assert_int_eq(v.answer, MATE_UNDECIDED);
        ck_assert_int_eq(v.proof, MATE_PROOF_NONE);
        ck_assert_uint_eq(v.nodes, budget);
    }
    ck_assert_int_ne(mate_decide(s, &boards[_i], WHITE, UINT64_MAX).answer, MATE_UNDECIDED);
    mate_searcher_free(s);
}
END_TEST

START_TEST(earlier_questions_change_nothing)
{
    struct random r = {5};
    struct mate_searcher *used = mate_searcher_new();

    for (int i = 0; i < 100; i++) {
        struct mate_searcher *fresh = mate_searcher_new();
        struct chess b = position_cramped(&r);
        struct mate_verdict first = mate_decide(fresh, &b, WHITE, 9000);
        struct mate_verdict again = mate_decide(used, &b, WHITE, 9000);

        ck_assert(first.answer == again.answer && first.proof == again.proof &&
                  first.nodes == again.nodes && first.plies == again.plies);
        for (size_t ply = 0; ply < first.plies; ply++)
            ck_assert(move_equal(first.line[ply], again.line[ply]));
        mate_searcher_free(fresh);
    }
    mate_searcher_free(used);
}
END_TEST

static const struct {
    const char *name, *fen;
    bool doubtful;
} doubts[] = {
    {"the start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", false},
    {"an open ending", KNIGHT_AGAINST_PAWN, false},
    {"a wall", WALL, true},
    {"a king boxed in", "8/k7/1p6/1P6/1P6/KP6/PP5P/8 w - -", true},
    {"a buried bishop", "6kB/6P1/8/8/8/8/PK6/8 w - -", true},
};

START_TEST(closed_and_cramped_positions_are_doubtful)
{
    struct chess b = position_from(doubts[_i].fen);

    ck_assert_msg(mate_is_doubtful(&b) == doubts[_i].doubtful, "%s", doubts[_i].name);
}
END_TEST

START_TEST(a_forced_mate_is_told_from_a_possible_one)
{
    struct chess forced = position_from("8/8/8/8/1N6/p7/k1K5/8 b - -");
    struct chess possible = position_from(KNIGHT_AGAINST_PAWN);
    int moves;

    ck_assert(mate_is_forced(&forced, WHITE, 10000, &moves));
    ck_assert(!mate_is_forced(&forced, WHITE, 3, &moves));
    ck_assert_int_eq(moves, 0);
    ck_assert(!mate_is_forced(&possible, WHITE, 10000, &moves));
    ck_assert_int_ge(moves, 2);
}
END_TEST

void add_mate_tests(TCase *tc)
{
    tcase_add_loop_test(tc, closed_and_cramped_positions_are_doubtful, 0, ARRAY_LEN(doubts));
    tcase_add_test(tc, a_forced_mate_is_told_from_a_possible_one);
    tcase_add_loop_test(tc, position_is_decided, 0, ARRAY_LEN(rows));
    tcase_add_loop_test(tc, ruling_out_alone_finds_the_same_proofs, 0, ARRAY_LEN(rows));
    tcase_add_loop_test(tc, a_spent_budget_leaves_it_undecided, 0, 2);
    tcase_add_test(tc, earlier_questions_change_nothing);
}
