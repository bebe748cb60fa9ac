/* What a move does to the clocks, under each kind of control. */
#include "lib/base/random.h"
#include "lib/clock/clock.h"
#include "tests/suites.h"

static struct clock started(const char *spec, enum first_move first_move)
{
    struct clock clock = {.first_move = first_move};

    ck_assert_msg(control_parse(slice_of(spec), &clock.sides[WHITE].control, NULL), "%s", spec);
    clock.sides[BLACK].control = clock.sides[WHITE].control;
    clock_start(&clock);
    return clock;
}

/* White's moves, and what the clock shows after the last, or "late". */
static const struct {
    const char *name, *control, *moves, *left;
    enum first_move first_move;
} games[] = {
    {"sudden death", "5m", "7s", "4m53s"},
    {"all the time may be used", "5m", "4m 1m", "0s"},
    {"but no more", "5m", "4m 60.001s", "late"},
    {"the increment follows the move", "5m+2s", "7s", "4m55s"},
    {"the increment cannot save the move", "5m+2s", "301s", "late"},
    {"in advance it can", "5m+2s", "302s", "2s", FIRST_MOVE_ADVANCE},
    {"a FIDE clock after a quick first move", "90m+30s", "6s", "1h30m54s", FIRST_MOVE_ADVANCE},
    {"chess.com after a first move", "900+10", "3.6s", "15m6.4s"},
    {"an untimed first move", "120+1", "1h", "2m", FIRST_MOVE_UNTIMED},
    {"and the move after it", "120+1", "1h 5s", "1m56s", FIRST_MOVE_UNTIMED},
    {"no base starts with three seconds", "0+1", "9s", "3s", FIRST_MOVE_UNTIMED},
    {"or with the increment", "0+5", "9s", "5s", FIRST_MOVE_UNTIMED},
    {"a cap holds the clock at its start", "15d+1d,cap", "14h", "15d"},
    {"below the cap the whole day is added", "15d+1d,cap", "2d", "14d"},
    {"a cap has no increment in advance", "5d+1d,cap", "5d1s", "late", FIRST_MOVE_ADVANCE},
    {"a fixed time comes back", "3d/move", "3d 1s", "3d"},
    {"nothing carries over", "2m/move", "1s 121s", "late", FIRST_MOVE_ADVANCE},
    {"a delay is free", "5m+5s,delay", "4s 8s", "4m57s", FIRST_MOVE_ADVANCE},
    {"a delay can save the move", "5m+5s,delay", "305s", "0s"},
    {"but no more than that", "5m+5s,delay", "306s", "late"},
    {"Bronstein gives back what was used", "5m+5s,bronstein", "4s 8s", "4m57s"},
    {"Bronstein cannot save the move", "5m+5s,bronstein", "301s", "late"},
    {"a DGT clock starts it higher", "5m+5s,bronstein", "305s", "5s", FIRST_MOVE_ADVANCE},
    {"unused time carries over", "2/10m:5m", "1m 2m", "12m"},
    {"the last move counts in the old time", "2/10m:5m", "1m 10m", "late"},
    {"the last period repeats", "2/10m", "1m 1m 1m 1m", "26m"},
    {"a later increment", "2/10m:5m+30s", "1m 1m 1m", "12m30s"},
    {"comes in advance with its period", "2/10m:5m+30s", "1m 1m", "13m30s", FIRST_MOVE_ADVANCE},
    {"an increment from some move", "10m+30s,from=3", "1m 1m 1m", "7m30s"},
    {"ICCF: under a day is free", "10/50,iccf", "23h59m 47h", "49d"},
    {"ICCF: days past twenty count double", "10/50,iccf", "23d", "24d"},
    {"ICCF: the last day lasts to its end", "10/50,iccf", "35d23h", "0s"},
    {"ICCF: the next is late", "10/50,iccf", "36d", "late"},
    {"ICCF: an increment", "30d+3d,iccf", "5d", "28d", FIRST_MOVE_ADVANCE},
    {"triple block: never past the start", "50d+3d,bank=75d", "0s", "50d"},
    {"triple block: the bank takes the rest", "50d+3d,bank=75d", "0s 128d", "3d"},
    {"triple block: and then is empty", "50d+3d,bank=75d", "126d", "late"},
};

START_TEST(a_clock_follows_its_control)
{
    struct clock clock = started(games[_i].control, games[_i].first_move);
    struct slice rest = slice_of(games[_i].moves);
    struct slice word;
    struct buffer left = {0};
    bool in_time = true;

    while (slice_word(&rest, &word)) {
        int64_t spent_ms;

        ck_assert(in_time && duration_parse(word, &spent_ms));
        in_time = clock_press(&clock, WHITE, spent_ms);
    }
    duration_write(clock.sides[WHITE].left_ms, &left);
    ck_assert_msg(strcmp(in_time ? buffer_string(&left) : "late", games[_i].left) == 0,
                  "%s: %s left", games[_i].name, buffer_string(&left));
    ck_assert_msg(in_time || clock.sides[WHITE].left_ms == 0, "a late move earns nothing");
    buffer_free(&left);
}
END_TEST

START_TEST(an_hourglass_gives_the_opponent_what_is_spent)
{
    struct clock clock = started("*180", FIRST_MOVE_ADVANCE);

    ck_assert(clock_press(&clock, WHITE, 30 * SECOND_MS));
    ck_assert_int_eq(clock.sides[WHITE].left_ms, 60 * SECOND_MS);
    ck_assert_int_eq(clock_allowance_ms(&clock, BLACK), 120 * SECOND_MS);
}
END_TEST

START_TEST(zero_may_be_late)
{
    struct clock clock = started("1m", FIRST_MOVE_PLAIN);

    clock.zero_is_late = true;
    ck_assert(clock_press(&clock, WHITE, MINUTE_MS - 1));
    ck_assert(!clock_press(&clock, BLACK, MINUTE_MS));
}
END_TEST

START_TEST(a_triple_block_pays_fifty_increments_and_then_its_guarantee)
{
    struct clock clock = started("50d+3d,bank=5d,guarantee=2d", FIRST_MOVE_PLAIN);

    for (int move = 1; move <= 50; move++)
        ck_assert(clock_press(&clock, WHITE, 4 * DAY_MS));
    ck_assert_int_eq(clock.sides[WHITE].left_ms, 5 * DAY_MS);
    ck_assert(clock_press(&clock, WHITE, DAY_MS));
    ck_assert_int_eq(clock.sides[WHITE].left_ms, 4 * DAY_MS);
    ck_assert(clock_press(&clock, WHITE, 4 * DAY_MS));
    ck_assert_int_eq(clock.sides[WHITE].left_ms, 2 * DAY_MS);
}
END_TEST

START_TEST(the_two_delays_flag_at_the_same_instant)
{
    struct random chance = {9};

    for (int game = 0; game < 200; game++) {
        struct clock simple = started("1m+5s,delay", FIRST_MOVE_ADVANCE);
        struct clock bronstein = started("1m+5s,bronstein", FIRST_MOVE_ADVANCE);

        for (;;) {
            int64_t spent_ms = (int64_t)random_below(&chance, 20) * SECOND_MS;
            bool in_time = clock_press(&simple, WHITE, spent_ms);

            ck_assert_int_eq(clock_press(&bronstein, WHITE, spent_ms), in_time);
            if (!in_time)
                break;
            ck_assert_int_eq(bronstein.sides[WHITE].left_ms - simple.sides[WHITE].left_ms, 5000);
        }
    }
}
END_TEST

void add_clock_tests(TCase *tc)
{
    tcase_add_loop_test(tc, a_clock_follows_its_control, 0, ARRAY_LEN(games));
    tcase_add_test(tc, an_hourglass_gives_the_opponent_what_is_spent);
    tcase_add_test(tc, zero_may_be_late);
    tcase_add_test(tc, a_triple_block_pays_fifty_increments_and_then_its_guarantee);
    tcase_add_test(tc, the_two_delays_flag_at_the_same_instant);
}
