/* Seeded properties: whatever is ruled out really cannot happen. */
#include "lib/game/chess/mate/blockade.h"
#include "lib/game/chess/mate/mating_net.h"
#include "tests/lib/game/chess/mate/positions.h"
#include "tests/lib/game/chess/mate/replay.h"
#include "tests/suites.h"

static const struct abstraction_level levels[] = {
    {1, 1}, {8, 1}, {LEVEL_EXACT, 1}, {LEVEL_EXACT, 8}};

static bool holds(struct node_table *table, const struct chess *b, enum colour winner,
                  struct abstraction_level level)
{
    uint64_t nodes_left = 1000;

    return blockade_test(table, b, winner, level, &nodes_left) == BLOCKADE_HOLDS;
}

START_TEST(each_no_stands_up_to_exhaustive_search)
{
    struct random r = {1};
    struct mate_searcher *s = mate_searcher_new();
    int confirmed[MATE_PROOF_EXHAUSTION + 1] = {0};

    for (int i = 0; i < 800; i++) {
        struct chess b = position_cramped(&r);
        enum colour winner = (enum colour)(i % 2);
        struct mate_verdict v = mate_decide(s, &b, winner, 9000);

        if (v.answer == MATE_POSSIBLE)
            ck_assert_msg(line_mates(&b, winner, v.line, v.plies), "%s", position_fen(&b).text);
        if (v.answer != MATE_IMPOSSIBLE)
            continue;

        enum mate_answer truth = position_exhaust(&b, winner, 15000);
        ck_assert_msg(truth != MATE_POSSIBLE, "%s", position_fen(&b).text);
        confirmed[v.proof] += truth == MATE_IMPOSSIBLE;
    }
    ck_assert_int_ge(confirmed[MATE_PROOF_BLOCKADE], 30);
    ck_assert_int_ge(confirmed[MATE_PROOF_EXHAUSTION], 1);
    mate_searcher_free(s);
}
END_TEST

/* Near the end of a line the mates are few, so that one that is overlooked shows. */
START_TEST(nothing_on_a_mating_line_is_ruled_out)
{
    struct random r = {2};
    struct mate_searcher *s = mate_searcher_new(), *other = mate_searcher_new();
    struct node_table table = {0};
    int lines = 0;

    for (int i = 0; i < 200; i++) {
        struct chess b = position_cramped(&r);
        enum colour winner = (enum colour)(i % 2);
        struct mate_verdict v = mate_decide(s, &b, winner, 2000);

        lines += v.answer == MATE_POSSIBLE;
        for (size_t ply = 0; ply < v.plies; chess_play(&b, v.line[ply++])) {
            if (ply > 0 && ply + 2 < v.plies)
                continue;

            bool ruled_out = mate_rule_out(other, &b, winner) != MATE_PROOF_NONE;
            for (size_t g = 0; g < ARRAY_LEN(levels); g++)
                ruled_out |= holds(&table, &b, winner, levels[g]);
            ck_assert_msg(!ruled_out, "%s", position_fen(&b).text);
        }
    }
    ck_assert_int_ge(lines, 100);
    node_table_free(&table);
    mate_searcher_free(s);
    mate_searcher_free(other);
}
END_TEST

START_TEST(a_real_mate_fits_its_abstract_position_however_wide)
{
    struct random r = {3};
    struct mate_searcher *s = mate_searcher_new();
    int mates = 0;

    for (int i = 0; i < 800; i++) {
        struct chess b = position_cramped(&r);
        struct mate_verdict v = mate_decide(s, &b, WHITE, 500);
        struct abstract_position abstract;

        if (v.answer != MATE_POSSIBLE || v.plies == 0)
            continue;
        for (size_t ply = 0; ply < v.plies; ply++)
            chess_play(&b, v.line[ply]);
        abstract_position_of(&abstract, &b);

        uint64_t king = abstract.sides[BLACK].king;
        ck_assert_msg(mating_net_is_possible(&abstract, king), "%s", position_fen(&b).text);
        abstract.fixed.turn = WHITE;
        abstract_position_widen(&abstract, levels[(size_t)i % ARRAY_LEN(levels)]);
        abstract.fixed.turn = BLACK;
        ck_assert_msg(mating_net_is_possible(&abstract, king), "%s", position_fen(&b).text);
        mates++;
    }
    ck_assert_int_ge(mates, 100);
    mate_searcher_free(s);
}
END_TEST

static bool has_mate_in_one(const struct chess *b)
{
    struct move moves[MAX_MOVES];
    size_t count = chess_list_moves(b, moves);

    for (size_t i = 0; i < count; i++) {
        struct chess next = *b;

        chess_play(&next, moves[i]);
        if (line_mates(&next, b->turn, NULL, 0))
            return true;
    }
    return false;
}

/* With room for the first moves only, no later failure can hide a mate that was missed. */
START_TEST(a_mate_in_one_leaks_at_once)
{
    struct random r = {6};
    struct node_table table = {0};
    int mates = 0;

    for (size_t i = 0; i < 6000; i++) {
        struct chess b = position_cramped(&r);

        for (int ply = 0; ply < 30 && position_play_any(&b, &r); ply++) {
            uint64_t nodes_left = 2;

            if (!has_mate_in_one(&b))
                continue;
            if (blockade_test(&table, &b, b.turn, levels[i % ARRAY_LEN(levels)], &nodes_left) !=
                BLOCKADE_FAILS)
                ck_abort_msg("%s", position_fen(&b).text);
            mates++;
        }
    }
    ck_assert_int_ge(mates, 500);
    node_table_free(&table);
}
END_TEST

/* Whether each of `men` lies in a roamer of its own. */
static bool roamers_hold(const struct abstract_side *side, const struct chess *b, uint64_t men,
                         unsigned used)
{
    if (!men)
        return true;

    int square = bits_pop(&men);
    for (int i = 0; i < side->roamers; i++)
        if (!(used >> i & 1) && side->regions[i] & bit(square) &&
            side->pieces[i] == chess_piece_at(b, square) &&
            roamers_hold(side, b, men, used | 1U << i))
            return true;
    return false;
}

static bool abstract_position_holds(const struct abstract_position *s, const struct chess *b)
{
    if (s->fixed.turn != b->turn || chess_legal_en_passant(b) & ~s->fixed.en_passant)
        return false;
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        uint64_t loose = b->by_colour[colour] & ~b->by_piece[KING] & ~s->fixed.by_colour[colour];

        for (enum piece piece = PAWN; piece < KING; piece++)
            if (chess_pieces(&s->fixed, colour, piece) & ~chess_pieces(b, colour, piece))
                return false;
        if (!(s->sides[colour].king & chess_pieces(b, colour, KING)) ||
            !roamers_hold(&s->sides[colour], b, loose, 0))
            return false;
    }
    return true;
}

static bool node_table_holds(const struct node_table *table, const struct chess *b)
{
    for (size_t slot = 0; slot < table->slot_count; slot++) {
        struct abstract_position s;

        if (!table->slots[slot])
            continue;
        abstract_position_unpack(&s, node_table_get(table, table->slots[slot]));
        if (abstract_position_holds(&s, b))
            return true;
    }
    return false;
}

START_TEST(a_blockade_lists_every_position_that_play_reaches)
{
    struct random r = {4};
    struct node_table table = {0};
    int blockades = 0;

    for (size_t i = 0; i < 3000; i++) {
        struct chess start = position_cramped(&r), b = start;

        if (!holds(&table, &b, WHITE, levels[i % ARRAY_LEN(levels)]))
            continue;
        for (int ply = 0; ply < 100 && position_play_any(&b, &r); ply++)
            if (bits_several(b.by_colour[WHITE]) && !node_table_holds(&table, &b))
                ck_abort_msg("%s leads to %s", position_fen(&start).text, position_fen(&b).text);
        blockades++;
    }
    ck_assert_int_ge(blockades, 100);
    node_table_free(&table);
}
END_TEST

/* A table that was cut short after the first moves still holds each of those. */
START_TEST(every_legal_move_leads_to_a_listed_abstract_position)
{
    struct random r = {7};
    struct node_table table = {0};

    for (size_t i = 0; i < 4000; i++) {
        struct chess b = position_cramped(&r);
        struct move moves[MAX_MOVES];
        uint64_t nodes_left = 2;

        for (size_t ply = 0; ply < i % 7; ply++)
            position_play_any(&b, &r);
        if (blockade_test(&table, &b, colour_other(b.turn), levels[i % ARRAY_LEN(levels)],
                          &nodes_left) == BLOCKADE_FAILS)
            continue;
        for (size_t count = chess_list_moves(&b, moves); count-- > 0;) {
            struct chess next = b;

            chess_play(&next, moves[count]);
            if (bits_several(next.by_colour[next.turn]) && !node_table_holds(&table, &next))
                ck_abort_msg("%s leads to %s", position_fen(&b).text, position_fen(&next).text);
        }
    }
    node_table_free(&table);
}
END_TEST

START_TEST(castling_leaks_unless_a_fixed_man_bars_it)
{
    struct node_table table = {0};
    struct chess open = position_from("4k3/8/8/8/8/4p1p1/4P1P1/4K2R w K -");
    struct chess barred = position_from("4k3/8/8/8/8/4p1p1/4P1P1/4KB1R w K -");
    uint64_t nodes_left = 2;

    ck_assert_int_eq(blockade_test(&table, &open, BLACK, levels[0], &nodes_left), BLOCKADE_FAILS);
    nodes_left = 2;
    ck_assert_int_ne(blockade_test(&table, &barred, BLACK, levels[0], &nodes_left), BLOCKADE_FAILS);
    node_table_free(&table);
}
END_TEST

void add_mate_soundness_tests(TCase *tc)
{
    tcase_add_test(tc, each_no_stands_up_to_exhaustive_search);
    tcase_add_test(tc, nothing_on_a_mating_line_is_ruled_out);
    tcase_add_test(tc, a_real_mate_fits_its_abstract_position_however_wide);
    tcase_add_test(tc, a_mate_in_one_leaks_at_once);
    tcase_add_test(tc, every_legal_move_leads_to_a_listed_abstract_position);
    tcase_add_test(tc, castling_leaks_unless_a_fixed_man_bars_it);
    tcase_add_test(tc, a_blockade_lists_every_position_that_play_reaches);
}
