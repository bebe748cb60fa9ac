/* Chess under each rule set. */
#include "tests/lib/judge/judged_game.h"
#include "tests/suites.h"

#define FOOLS_MATE "f3 e5 g4 Qh4"
#define CYCLE "Nf3 Nf6 Ng1 Ng8 "
#define ROOKS(plies) "7k/2r5/8/8/8/8/1R6/K7 w - - " #plies " 90"
#define BISHOP_AGAINST_PAWN "8/8/2k5/p7/B7/2K5/8/8 b - - 0 60"
#define BISHOP_AGAINST_ROOK "8/8/1k4r1/8/B7/2K5/8/8 b - - 0 60"
#define TWO_KNIGHTS "8/8/1k4r1/8/8/2K5/8/1N4N1 b - - 0 60"
#define MUST_TAKE_QUEEN "8/8/3k4/8/8/8/6PP/6qK w - - 0 48"
#define BARE_WHITE "8/8/3k4/2r5/8/8/8/7K b - - 0 48"
#define ALMOST_WALL "8/2k5/8/1p2p2p/1P2P3/7P/3K4/8 w - - 1 44"
#define DRAW "1/2-1/2"

enum fallen_flag {
    NO_FLAG,
    WHITE_FLAG,
    BLACK_FLAG,
};

static const struct {
    const char *name, *rules, *fen, *moves, *recorded, *ruling;
    enum fallen_flag flagged; /* after the last move */
    enum termination termination;
} cases[] = {
    {"mate overrules", NULL, NULL, FOOLS_MATE, "1-0", "0-1 checkmate 4 5.1.1"},
    {"no flag after mate", NULL, NULL, FOOLS_MATE, "1-0", "0-1 checkmate 4 5.1.1", BLACK_FLAG},
    {"stalemate", NULL, "7k/8/5K2/8/8/8/8/6Q1 w - -", "Qg6", "1-0", DRAW " stalemate 1 5.2.1"},
    {"a forced stalemate is dead before it comes", NULL, "k7/2Q5/8/8/8/6r1/7P/7K b - -", "Rg1 Kxg1",
     NULL, DRAW " dead-position 1 5.2.2"},
    {"a forced capture of the last man", NULL, "7k/8/8/8/8/8/8/K5Q1 w - -", "Qg7 Kxg7 Kb1", "1-0",
     DRAW " dead-position 1 5.2.2"},
    {"a wall", NULL, ALMOST_WALL, "h4 Kd6 Kd3 Ke6", "0-1", DRAW " dead-position 1 5.2.2"},
    {"dead from the start", NULL, "8/8/2k5/8/8/5K2/8/1B6 w - -", "Bc2", NULL,
     DRAW " dead-position 0 5.2.2"},
    {"two knights are alive", NULL, "8/8/2k5/8/8/5K2/8/1N4N1 w - -", NULL, NULL, "* unfinished 0"},
    {"fourfold is nothing", NULL, NULL, CYCLE CYCLE CYCLE, "1-0", "1-0 resignation 12 5.1.2"},
    {"fivefold beats a later mate", NULL, NULL, CYCLE CYCLE CYCLE CYCLE FOOLS_MATE, "0-1",
     DRAW " fivefold 16 9.6.1"},
    {"a lost castling right changes the position", NULL, "r3k3/8/8/8/8/8/8/4K2R w Kq -",
     "Rh2 Ra7 Rh1 Ra8 Rh2 Ra7 Rh1 Ra8 Rh2 Ra7 Rh1 Ra8 Rh2 Ra7 Rh1 Ra8 Rh2 Ra7 Rh1", NULL,
     DRAW " fivefold 18 9.6.1"},
    {"a legal en passant changes it", "fide repetition-draw=2", "4k3/3p4/8/4P3/8/8/8/4K3 b - -",
     "d5 Ke2 Ke7 Ke1 Ke8 Ke2", NULL, DRAW " threefold 6 9.2"},
    {"a pinned one does not", "fide repetition-draw=2", "4r1k1/3p4/8/4P3/8/8/8/1N2K3 b - -",
     "d5 Nc3 Kh8 Nb1 Kg8 Nc3", NULL, DRAW " threefold 5 9.2"},
    {"149 half-moves", NULL, ROOKS(148), "Rb3", "1-0", "1-0 resignation 1 5.1.2"},
    {"150 half-moves", NULL, ROOKS(148), "Rb3 Rc6 Kb1", "1-0", DRAW " seventy-five-moves 2 9.6.2"},
    {"150 in the set-up", NULL, ROOKS(150), NULL, NULL, DRAW " seventy-five-moves 0 9.6.2"},
    {"mate on the 150th", NULL, "7k/8/6K1/8/8/8/8/R7 w - - 149 99", "Ra8", NULL,
     "1-0 checkmate 1 5.1.1"},
    {"castling restarts nothing", NULL, "4k3/8/8/8/8/8/8/4K2R w K - 149 99", "O-O", NULL,
     DRAW " seventy-five-moves 1 9.6.2"},
    {"a pawn move restarts", NULL, "4k3/8/8/8/8/8/P7/4K3 w - - 149 99", "a3", NULL,
     "* unfinished 1"},
    {"quiet plies count pawn moves", "fide quiet-plies=3", NULL, "e4 e5 d4 exd4", "1-0",
     DRAW " quiet-plies 3 H6"},

    {"a flag loses", NULL, NULL, "e4", NULL, "1-0 timeout 1 6.9", BLACK_FLAG},
    {"a flag overrules a draw", NULL, BISHOP_AGAINST_PAWN, NULL, DRAW, "1-0 timeout 0 6.9",
     BLACK_FLAG},
    {"a flag against no mate", NULL, BISHOP_AGAINST_ROOK, NULL, "1-0",
     DRAW " timeout-unwinnable 0 6.9", BLACK_FLAG},
    {"a flag before a forced capture", NULL, MUST_TAKE_QUEEN, NULL, "0-1",
     DRAW " timeout-unwinnable 0 6.9", WHITE_FLAG},
    {"resigning to a bare king", NULL, BARE_WHITE, NULL, "1-0",
     DRAW " resignation-unwinnable 0 5.1.2"},
    {"an illegal move loses", NULL, NULL, "e4 e5", "0-1", "0-1 forfeit 2 7.5.5",
     .termination = TERMINATION_ILLEGAL_MOVE},
    {"but not to a bare king", NULL, BARE_WHITE, NULL, "1-0",
     DRAW " resignation-unwinnable 0 7.5.5", .termination = TERMINATION_ILLEGAL_MOVE},

    {"an agreement", NULL, NULL, CYCLE CYCLE, DRAW, DRAW " agreement 8 5.2.3"},
    {"a repetition that the record names", NULL, NULL, CYCLE CYCLE, DRAW, DRAW " threefold 8 9.2",
     .termination = TERMINATION_REPETITION},
    {"one that it does not bear out", NULL, NULL, CYCLE, DRAW, DRAW " agreement 4 5.2.3",
     .termination = TERMINATION_REPETITION},
    {"an unclaimed one settles nothing", NULL, NULL, CYCLE CYCLE, NULL, "* unfinished 8"},
    {"a forfeit ignores the board", NULL, NULL, FOOLS_MATE, "+/-", "1-0 forfeit 4 11.7"},
    {"so does an infraction", NULL, NULL, FOOLS_MATE, "1-0", "1-0 forfeit 4 11.7",
     .termination = TERMINATION_INFRACTION},
    {"an abandoned game does not", NULL, NULL, FOOLS_MATE, "1-0", "0-1 checkmate 4 5.1.1",
     .termination = TERMINATION_ABANDONED},
    {"both lose", NULL, NULL, FOOLS_MATE, "0-0", "0-0 forfeit 4 11.8"},
    {"half a point in all", NULL, NULL, "e4", "1/2-0", "1/2-0 ruling 1 8.7"},
    {"an adjudicated game", NULL, NULL, "e4", "1-0", "1-0 ruling 1 8.7",
     .termination = TERMINATION_INTERRUPTED},

    {"a bare king", "uscf", BARE_WHITE, NULL, "1-0", DRAW " timeout-unwinnable 0 14E1", BLACK_FLAG},
    {"a bishop with no forced win", "uscf", BISHOP_AGAINST_PAWN, NULL, "1-0",
     DRAW " timeout-unwinnable 0 14E2", BLACK_FLAG},
    {"a knight with one", "uscf", "8/8/8/8/1N6/p7/k1K5/8 b - -", NULL, DRAW, "1-0 timeout 0 14E",
     BLACK_FLAG},
    {"two knights", "uscf", TWO_KNIGHTS, NULL, "1-0", DRAW " timeout-unwinnable 0 14E3",
     BLACK_FLAG},
    {"two knights against a pawn", "uscf", "8/8/1k4p1/8/8/2K5/8/1N4N1 b - -", NULL, "1-0",
     "1-0 timeout 0 13C", BLACK_FLAG},
    {"a resignation always loses", "uscf", BARE_WHITE, NULL, "1-0", "1-0 resignation 0 13B"},
    {"fivefold overrules nothing", "uscf", NULL, CYCLE CYCLE CYCLE CYCLE, "1-0",
     "1-0 resignation 16 13B"},
    {"but may be declared", "uscf", NULL, CYCLE CYCLE CYCLE CYCLE, NULL, DRAW " fivefold 16 14K"},
    {"as may 75 moves", "uscf", ROOKS(149), "Rb3 Rc6", NULL, DRAW " seventy-five-moves 1 14K"},

    {"a wall is not seen", "lichess", ALMOST_WALL, "h4", "1-0", "1-0 timeout 1 H8", BLACK_FLAG},
    {"nor a forced capture", "lichess", MUST_TAKE_QUEEN, NULL, "0-1", "0-1 timeout 0 H8",
     WHITE_FLAG},
    {"material is", "lichess", BISHOP_AGAINST_ROOK, NULL, "1-0", DRAW " timeout-unwinnable 0 H8",
     BLACK_FLAG},
    {"fifty moves need no claim", "lichess", ROOKS(99), "Rb3 Rc6", "1-0", DRAW " fifty-moves 1 H5"},
    {"threefold does", "lichess", NULL, CYCLE CYCLE, "1-0", "1-0 resignation 8 H9"},

    {"threefold needs none", "chesscom", NULL, CYCLE CYCLE "e4", "1-0", DRAW " threefold 8 H4"},
    {"a minor piece never wins on time", "chesscom", BISHOP_AGAINST_PAWN, NULL, "1-0",
     DRAW " timeout-unwinnable 0 H8", BLACK_FLAG},
    {"two knights do", "chesscom", TWO_KNIGHTS, NULL, "1-0", "1-0 timeout 0 H8", BLACK_FLAG},
    {"but not against a bare king", "chesscom", "8/8/2k5/8/8/5K2/8/1N4N1 b - -", NULL, "1-0",
     DRAW " dead-position 0 H3", BLACK_FLAG},
    {"a minor piece each, before a mate", "chesscom", "kn6/8/1K6/8/8/8/8/5B2 w - -", "Bg2 Nc6 Bxc6",
     "1-0", DRAW " dead-position 0 H3"},
    {"flags as FIDE", "chessandmail", MUST_TAKE_QUEEN, NULL, "0-1",
     DRAW " timeout-unwinnable 0 6.9", WHITE_FLAG},
};

static void open_flagged(struct judged_game *d, const char *rules, const char *fen,
                         const char *moves, enum fallen_flag flagged)
{
    judged_game_open(d, &chess_game, rules, fen);
    judged_game_play(d, moves);
    if (flagged != NO_FLAG)
        d->evidence.flag =
            (struct flag_fall){d->line.count + 1, flagged == WHITE_FLAG ? WHITE : BLACK};
}

START_TEST(game_is_ruled)
{
    struct judged_game d;

    open_flagged(&d, cases[_i].rules, cases[_i].fen, cases[_i].moves, cases[_i].flagged);
    d.evidence.termination = cases[_i].termination;
    assert_ruling(cases[_i].name, judged_game_judge(&d, cases[_i].recorded), cases[_i].ruling);
    judged_game_close(&d);
}
END_TEST

START_TEST(people_have_the_last_word)
{
    struct judged_game d;

    open_flagged(&d, NULL, NULL, FOOLS_MATE, NO_FLAG);
    d.evidence.unsound = true;
    assert_ruling("unsound", judged_game_judge(&d, "1-0"), "1-0 unsound 4");
    d.evidence.has_ruling = true;
    assert_ruling("ruling", judged_game_judge(&d, "1-0"), "1-0 ruling 4 8.7");
    judged_game_close(&d);
}
END_TEST

START_TEST(a_mate_that_comes_late_does_not_count)
{
    struct judged_game d;

    open_flagged(&d, NULL, NULL, FOOLS_MATE, NO_FLAG);
    d.evidence.flag = (struct flag_fall){4, BLACK};
    assert_ruling("late", judged_game_judge(&d, "0-1"), "1-0 timeout 3 6.9");
    judged_game_close(&d);
}
END_TEST

START_TEST(what_is_undecided_overrules_nothing)
{
    struct judged_game d;

    open_flagged(&d, NULL, BISHOP_AGAINST_PAWN, NULL, BLACK_FLAG);
    d.options.budget_nodes = 2;
    assert_ruling("win", judged_game_judge(&d, "1-0"), "1-0 timeout 0 6.9");
    assert_ruling("draw", judged_game_judge(&d, DRAW), DRAW " timeout 0 6.9");
    assert_ruling("none", judged_game_judge(&d, NULL), "* unfinished 0");
    ck_assert_int_eq(d.last_finding.code, FINDING_UNDECIDED);
    judged_game_close(&d);
}
END_TEST

START_TEST(an_unproven_draw_in_us_chess_says_so)
{
    struct judged_game d;

    open_flagged(&d, "uscf", BISHOP_AGAINST_PAWN, NULL, BLACK_FLAG);
    judged_game_judge(&d, "1-0");
    ck_assert_ptr_nonnull(
        strstr(finding_text(&d.last_finding, &catalogue_english).text, "unproven"));
    judged_game_close(&d);
}
END_TEST

START_TEST(two_flags_draw_in_the_last_period_only)
{
    struct control control = {CONTROL_PERIODS, {{40, HOUR_MS}, {0, HOUR_MS}}, 2};
    struct judged_game d;

    open_flagged(&d, NULL, _i ? ROOKS(0) : NULL, NULL, WHITE_FLAG);
    d.evidence.flag.both = true;
    d.evidence.control = &control;
    assert_ruling("both", judged_game_judge(&d, NULL),
                  _i ? DRAW " timeout 0 III.3.1" : "* unfinished 0");
    judged_game_close(&d);
}
END_TEST

START_TEST(daily_games_need_a_claim)
{
    struct control control = {CONTROL_PER_MOVE, {{0, DAY_MS}}, 1};
    struct judged_game d;

    open_flagged(&d, "chesscom", NULL, CYCLE CYCLE, NO_FLAG);
    d.evidence.control = &control;
    assert_ruling("daily", judged_game_judge(&d, "1-0"), "1-0 resignation 8 H9");
    judged_game_close(&d);
}
END_TEST

static const struct {
    const char *name, *fen, *moves;
    enum claim_kind kind;
    size_t ply;
    const char *announced, *ruling, *message;
} claims[] = {
    {"on the board", NULL, CYCLE CYCLE "e4", CLAIM_THREEFOLD, 8, "e4", DRAW " threefold 8 9.2"},
    {"with the recorded move", NULL, CYCLE CYCLE "e4", CLAIM_THREEFOLD, 7, "Ng8",
     DRAW " threefold 8 9.2"},
    {"with another", NULL, CYCLE "Nf3 Nf6 Ng1 e5", CLAIM_THREEFOLD, 7, "Ng8",
     DRAW " threefold 7 9.2"},
    {"with none", NULL, CYCLE "Nf3 Nf6 Ng1", CLAIM_THREEFOLD, 7, NULL, "1-0 resignation 7 5.1.2",
     "has stood 2 of the 3 times needed; it would be correct with Ng8 announced"},
    {"too late", NULL, CYCLE CYCLE "e4", CLAIM_THREEFOLD, 9, NULL, "1-0 resignation 9 5.1.2",
     "give White two more minutes"},
    {"fifty", ROOKS(99), "Rb3", CLAIM_FIFTY_MOVES, 1, NULL, DRAW " fifty-moves 1 9.3"},
    {"fifty announced", ROOKS(99), NULL, CLAIM_ANY, 0, "Rb3", DRAW " fifty-moves 0 9.3"},
    {"one short", ROOKS(98), NULL, CLAIM_FIFTY_MOVES, 0, "Rb3", "1-0 resignation 0 5.1.2",
     "99 of the 100 half-moves"},
    {"the wrong kind", ROOKS(100), NULL, CLAIM_THREEFOLD, 0, NULL, "1-0 resignation 0 5.1.2",
     "1 of the 3 times"},
    {"after the end", NULL, CYCLE CYCLE CYCLE CYCLE CYCLE, CLAIM_THREEFOLD, 20, NULL,
     DRAW " fivefold 16 9.6.1"},
    {"not in chess", NULL, NULL, CLAIM_ENDGAME_LIMIT, 0, NULL, "1-0 resignation 0 5.1.2",
     "no such claim"},
};

START_TEST(claim_is_ruled)
{
    struct judged_game d;

    open_flagged(&d, NULL, claims[_i].fen, claims[_i].moves, NO_FLAG);
    d.evidence.claim = (struct claim){claims[_i].kind, claims[_i].ply, claims[_i].announced};
    if (claims[_i].announced)
        d.evidence.claim.move = judged_game_read(&d, claims[_i].ply, claims[_i].announced);
    assert_ruling(claims[_i].name, judged_game_judge(&d, "1-0"), claims[_i].ruling);
    ck_assert_int_eq(d.last_finding.code, claims[_i].message ? FINDING_WRONG_CLAIM : FINDING_NONE);
    ck_assert_msg(
        !claims[_i].message ||
            strstr(finding_text(&d.last_finding, &catalogue_english).text, claims[_i].message),
        "%s", finding_text(&d.last_finding, &catalogue_english).text);
    judged_game_close(&d);
}
END_TEST

static enum tablebase_value fixed_value(void *context, const struct tablebase_query *query)
{
    (void)query;
    return *(enum tablebase_value *)context;
}

START_TEST(tables_settle_unfinished_games_only)
{
    static const char *const rulings[] = {
        [TABLEBASE_UNKNOWN] = "* unfinished 0",          [TABLEBASE_LOSS] = "1-0 tablebase 0 H13",
        [TABLEBASE_SLOW_LOSS] = DRAW " tablebase 0 H13", [TABLEBASE_DRAW] = DRAW " tablebase 0 H13",
        [TABLEBASE_SLOW_WIN] = DRAW " tablebase 0 H13",  [TABLEBASE_WIN] = "0-1 tablebase 0 H13",
    };
    enum tablebase_value value = (enum tablebase_value)_i;
    struct judged_game d;

    open_flagged(&d, NULL, BISHOP_AGAINST_PAWN, NULL, NO_FLAG);
    d.options.tablebase = (struct tablebase){fixed_value, &value};
    assert_ruling("unfinished", judged_game_judge(&d, NULL), rulings[_i]);
    assert_ruling("finished", judged_game_judge(&d, DRAW), DRAW " agreement 0 5.2.3");
    judged_game_close(&d);
}
END_TEST

void add_judge_tests(TCase *tc)
{
    tcase_add_loop_test(tc, game_is_ruled, 0, ARRAY_LEN(cases));
    tcase_add_test(tc, people_have_the_last_word);
    tcase_add_test(tc, a_mate_that_comes_late_does_not_count);
    tcase_add_test(tc, what_is_undecided_overrules_nothing);
    tcase_add_test(tc, an_unproven_draw_in_us_chess_says_so);
    tcase_add_loop_test(tc, two_flags_draw_in_the_last_period_only, 0, 2);
    tcase_add_test(tc, daily_games_need_a_claim);
    tcase_add_loop_test(tc, claim_is_ruled, 0, ARRAY_LEN(claims));
    tcase_add_loop_test(tc, tables_settle_unfinished_games_only, 0, TABLEBASE_WIN + 1);
}
