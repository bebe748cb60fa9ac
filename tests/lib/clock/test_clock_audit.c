/* Seeded games on a true clock, told to the audit in each of the ways that records tell them. */
#include "lib/base/random.h"
#include "lib/clock/clock_audit.h"
#include "tests/suites.h"

enum {
    PLIES = 60,
    GAMES = 150,
};

static const char *const controls[] = {
    "5m",          "3m+2s",           "2m+10s,cap", "20s/move",
    "3m+5s,delay", "3m+5s,bronstein", "*2m",        "10/2m+2s:5/1m:1m+5s",
    "10/100s",     "4m+5s,from=10",   "10/20,iccf", "9d+1d,bank=9d",
};

enum recorded_time_kinds {
    RECORDS_SPENT = 1 << 0,
    RECORDS_INSTANTS = 1 << 1,
    RECORDS_READINGS = 1 << 2,
    RECORDS_WITH_GAPS = 1 << 3,
};

struct simulated_game {
    struct clock clock; /* not started */
    struct move_time moves[PLIES];
    size_t plies;
    size_t flag_ply; /* the last, or 0 */
    int64_t left_ms[COLOUR_COUNT];
};

static struct simulated_game play(const char *spec, struct random *chance)
{
    struct simulated_game truth = {.clock.first_move = (enum first_move)random_below(chance, 2)};
    struct control *control = &truth.clock.sides[WHITE].control;

    ck_assert(control_parse(slice_of(spec), control, NULL));
    truth.clock.sides[BLACK].control = *control;

    struct clock clock = truth.clock;
    uint64_t most_ms = control->whole_days ? 6 * DAY_MS : 22 * SECOND_MS;

    clock_start(&clock);
    while (truth.plies < PLIES && !truth.flag_ply) {
        enum colour player = truth.plies % 2 ? BLACK : WHITE;
        int64_t spent_ms = (int64_t)random_below(chance, most_ms);

        if (!clock_press(&clock, player, spent_ms)) {
            truth.flag_ply = truth.plies + 1;
        } else {
            truth.left_ms[WHITE] = clock.sides[WHITE].left_ms;
            truth.left_ms[BLACK] = clock.sides[BLACK].left_ms;
        }
        truth.moves[truth.plies++] = (struct move_time){spent_ms, clock.sides[player].left_ms};
    }
    return truth;
}

/* Readings are cut to whole seconds. */
static void tell(const struct simulated_game *truth, unsigned telling, struct random *chance,
                 struct timeline *t)
{
    int64_t at_ms = 0;

    timeline_start(t, truth->plies);
    ck_assert(timeline_open(t));
    t->start_ms = telling & RECORDS_INSTANTS ? 0 : TIME_UNKNOWN;
    t->has_readings = telling & RECORDS_READINGS;
    for (size_t i = 0; i < truth->plies; i++) {
        struct recorded_times *stamp = &t->stamps[i];
        unsigned told =
            telling & RECORDS_WITH_GAPS ? telling & (unsigned)random_next(chance) : telling;

        at_ms += truth->moves[i].spent_ms;
        t->stamps[i + 1].player = colour_other(stamp->player);
        if (told & RECORDS_SPENT)
            stamp->spent_ms = truth->moves[i].spent_ms;
        if (told & RECORDS_INSTANTS)
            stamp->at_ms = at_ms;
        if (told & RECORDS_READINGS) {
            stamp->left_ms = truth->moves[i].left_ms / SECOND_MS * SECOND_MS;
            stamp->precision_ms = SECOND_MS;
        }
    }
}

static void check_exact(const struct clock_audit *audit, const struct simulated_game *truth)
{
    ck_assert_uint_eq(audit->flag.ply, truth->flag_ply);
    if (truth->flag_ply != 1)
        ck_assert(memcmp(audit->left_ms, truth->left_ms, sizeof(truth->left_ms)) == 0);
    ck_assert(memcmp(audit->moves, truth->moves, truth->plies * sizeof(*truth->moves)) == 0);
}

START_TEST(whole_times_give_the_truth_and_others_never_a_false_flag)
{
    struct random chance = {(uint64_t)_i};
    struct timeline timeline = {0};
    struct clock_audit audit = {0};
    int flags = 0;

    for (int game = 0; game < GAMES; game++) {
        struct simulated_game truth = play(controls[_i], &chance);

        flags += truth.flag_ply > 0;
        for (unsigned telling = 1; telling < 2 * RECORDS_WITH_GAPS; telling++) {
            tell(&truth, telling, &chance, &timeline);
            if (!clock_audit_run(&audit, &truth.clock, &timeline, TIME_UNKNOWN, NULL) ||
                !audit.conclusive || (audit.flag.ply && audit.flag.ply != truth.flag_ply))
                ck_abort_msg("%s, game %d, telling %u: flag at %zu, %s", controls[_i], game,
                             telling, audit.flag.ply, audit.conclusive ? "conclusive" : "in doubt");
            if (telling < RECORDS_READINGS)
                check_exact(&audit, &truth);
        }
    }
    ck_assert_int_gt(flags, 0);
    timeline_free(&timeline);
    clock_audit_free(&audit);
}
END_TEST

/* A count that is never reached leaves the clock the same, but bars the short way. */
START_TEST(the_short_way_agrees_with_the_general_one)
{
    struct random chance = {1};
    struct timeline timeline = {0};
    struct clock_audit quick = {0};
    struct clock_audit general = {0};

    for (int game = 0; game < 4 * GAMES; game++) {
        struct simulated_game truth = play("3m+2s", &chance);

        tell(&truth, RECORDS_READINGS | (unsigned)random_below(&chance, 16), &chance, &timeline);
        timeline.stamps[0].left_ms = 179 * SECOND_MS;
        timeline.stamps[random_below(&chance, truth.plies)].left_ms = game % 3 ? 100500 : 0;
        ck_assert(clock_audit_run(&quick, &truth.clock, &timeline, TIME_UNKNOWN, NULL));
        truth.clock.sides[WHITE].control.periods[0].moves = MAX_PERIOD_MOVES;
        ck_assert(clock_audit_run(&general, &truth.clock, &timeline, TIME_UNKNOWN, NULL));
        ck_assert(quick.conclusive == general.conclusive && quick.flag.ply == general.flag.ply);
        ck_assert(memcmp(quick.moves, general.moves, truth.plies * sizeof(*quick.moves)) == 0);
    }
    timeline_free(&timeline);
    clock_audit_free(&quick);
    clock_audit_free(&general);
}
END_TEST

START_TEST(leave_counts_once_and_moves_the_deadline)
{
    struct random chance = {2};
    struct timeline t = {0};

    for (int round = 0; round < 500; round++) {
        bool away[200] = {0};
        int64_t from_ms = (int64_t)random_below(&chance, 30);
        int64_t run_ms = (int64_t)random_below(&chance, 50);
        int64_t end_ms = from_ms;

        timeline_start(&t, 0);
        for (int i = 0; i < 6; i++) {
            struct leave leave = {i % 3 ? WHITE : BLACK, (int64_t)random_below(&chance, 80)};

            leave.to_ms = leave.from_ms + (int64_t)random_below(&chance, 20);
            ck_assert(timeline_add_leave(&t, leave));
            for (int64_t ms = leave.from_ms; ms < leave.to_ms; ms++)
                away[ms] |= leave.player == WHITE;
        }
        for (int64_t ran_ms = 0; away[end_ms] || ran_ms < run_ms; end_ms++)
            ran_ms += !away[end_ms];
        ck_assert_int_eq(timeline_after(&t, WHITE, from_ms, run_ms), end_ms);
        ck_assert_int_eq(timeline_leave_ms(&t, WHITE, from_ms, end_ms), end_ms - from_ms - run_ms);
    }
    timeline_free(&t);
}
END_TEST

void add_clock_audit_tests(TCase *tc)
{
    tcase_add_loop_test(tc, whole_times_give_the_truth_and_others_never_a_false_flag, 0,
                        ARRAY_LEN(controls));
    tcase_add_test(tc, the_short_way_agrees_with_the_general_one);
    tcase_add_test(tc, leave_counts_once_and_moves_the_deadline);
}
