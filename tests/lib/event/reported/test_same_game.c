/* The rule for duplicates, and finding them among many games of one pairing. */
#include "lib/base/random.h"
#include "lib/event/reported/reported_games.h"

#include "tests/suites.h"

/* A letter is a half-move. Those after a bar are written after a fault. */
static const struct {
    const char *name, *first, *second;
    enum moves_agreement expected;
} lines[] = {
    {"the same", "abcdef", "abcdef", MOVES_AGREE},
    {"one has no moves", "abcdef", "", MOVES_AGREE},
    {"one stops early", "abcdef", "ab", MOVES_STOP_EARLY},
    {"a wrong move", "abcdef", "abXdef", MOVES_HAVE_A_SLIP},
    {"two wrong moves", "abcdef", "abXdeY", MOVES_DIFFER},
    {"too short for a slip", "ab", "aX", MOVES_DIFFER},
    {"another move, and a longer game", "abcd", "abcXefgh", MOVES_DIFFER},
    {"an illegal move", "abcdefgh", "abc|UVWXY", MOVES_HAVE_A_SLIP},
    {"a wrong move, then an illegal one", "abcdefgh", "abXde|UVW", MOVES_HAVE_A_SLIP},
    {"an early fault in a longer game", "abcd", "a|UVWXYUVWXY", MOVES_DIFFER},
    {"two faults with other moves after them", "a|UVWX", "a|UYZZ", MOVES_DIFFER},
    {"a move pair left out", "abcdefghijklmnopqr", "abefghijklmnopqr", MOVES_HAVE_A_SLIP},
    {"two moves exchanged", "abcdefghijklmnopqr", "abedcfghijklmnopqr", MOVES_HAVE_A_SLIP},
    {"a short transposition", "abcde", "cbade", MOVES_DIFFER},
};

static struct game_key key_of(struct slice text)
{
    struct game_key key = {.line_hash = (uint32_t)slice_hash(text)};

    slice_split(&text, '|', &key.moves);
    key.unread = text;
    return key;
}

START_TEST(moves_tell_games_apart)
{
    struct game_evidence a = {.key = key_of(slice_of(lines[_i].first))};
    struct game_evidence b = {.key = key_of(slice_of(lines[_i].second))};

    ck_assert_msg(compare_moves(&a, &b) == lines[_i].expected &&
                      compare_moves(&b, &a) == lines[_i].expected,
                  "%s: %d", lines[_i].name, compare_moves(&a, &b));
}
END_TEST

START_TEST(a_key_reads_as_it_was_written)
{
    struct game_key key = {KIND_EVIDENCE_NAMED, true, 7, UINT32_MAX, SLICE("abc"), SLICE("d")};
    struct buffer text = {0};

    key.stamps[STAMP_SITE_URL] = UINT64_MAX;
    game_key_write(&key, &text);
    buffer_add_string(&text, ".zLater");

    struct game_key read = game_key_parse(buffer_slice(&text));
    ck_assert(read.kind == key.kind && read.unsound && read.start_hash == 7);
    ck_assert(read.line_hash == UINT32_MAX && read.stamps[STAMP_SITE_URL] == UINT64_MAX);
    assert_slice(read.moves, "abc");
    assert_slice(read.unread, "d");
    ck_assert_uint_eq(game_key_parse(SLICE("a remark.mabc")).moves.len, 0);
    buffer_free(&text);
}
END_TEST

enum {
    MATCH_GAMES = 1500,
    BOOK_PLIES = 16,
    GAME_PLIES = 60,
};

static void add_report(struct reported_games *reported, struct slice moves)
{
    struct game_key key = key_of(moves);
    struct buffer text = {0};

    game_key_write(&key, &text);
    ck_assert(reported_games_add(reported, &(struct game_report){
                                               .players = {{SLICE("new")}, {SLICE("base")}},
                                               .round = SLICE("1"),
                                               .key = buffer_slice(&text),
                                               .plies = (int)moves.len,
                                               .outcome.result = RESULT_DRAW,
                                               .scoring = scoring_for(NULL, NULL, SLICE("")),
                                           }));
    buffer_free(&text);
}

/* Each game comes whole, cut short and with a slip. Ten openings serve them all. */
START_TEST(a_long_match_counts_each_game_once)
{
    struct reported_games reported = {0};

    for (uint64_t game = 0; game < MATCH_GAMES; game++) {
        char moves[GAME_PLIES];
        uint64_t chance = random_mix(game + 1);

        for (uint64_t ply = 0; ply < GAME_PLIES; ply++)
            moves[ply] =
                game_key_digit(random_mix((ply < BOOK_PLIES ? game % 10 : chance) * 99 + ply));
        add_report(&reported, (struct slice){moves, 1 + chance % GAME_PLIES});
        add_report(&reported, (struct slice){moves, GAME_PLIES});
        add_report(&reported, (struct slice){moves, GAME_PLIES});
    }
    for (uint64_t game = 0; game < MATCH_GAMES; game++) {
        struct slice whole = game_key_parse(slice_of(reported.games[3 * game + 1].key)).moves;
        char moves[GAME_PLIES];

        memcpy(moves, whole.data, GAME_PLIES);
        moves[BOOK_PLIES + game % (GAME_PLIES - BOOK_PLIES)] = '!';
        add_report(&reported, (struct slice){moves, GAME_PLIES});
    }
    ck_assert(reported_games_resolve(&reported, NULL, NULL));
    ck_assert_uint_eq(reported.total, MATCH_GAMES);
    reported_games_free(&reported);
}
END_TEST

void add_same_game_tests(TCase *tc)
{
    tcase_add_loop_test(tc, moves_tell_games_apart, 0, ARRAY_LEN(lines));
    tcase_add_test(tc, a_key_reads_as_it_was_written);
    tcase_add_test(tc, a_long_match_counts_each_game_once);
}
