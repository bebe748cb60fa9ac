/* The seeding of a knockout's bracket. */
#include "lib/pairing/pairing.h"
#include "tests/suites.h"

/* While the favourites win, each round leaves the best half, and byes go to the best. */
START_TEST(knockout_keeps_the_seeds_apart)
{
    struct event *event = event_new();

    for (int i = 0; i < _i; i++)
        event_add_player(event);
    event->system = pairing_system_named("knockout");

    int rounds = pairing_total_rounds(event);
    for (int round = 1; round <= rounds; round++) {
        int places = pairing_bracket_places(event, round);

        ck_assert(pairing_next(event, NULL, 0, NULL));
        ck_assert_int_eq(pairing_bracket_occupant(event, rounds + 1, 0), BRACKET_UNDECIDED);
        for (int seed = 1; seed <= places / 2; seed++) {
            struct event_entry entry = event_entry(event, seed, round);

            ck_assert_int_eq(entry.opponent, places + 1 - seed <= _i ? places + 1 - seed : 0);
            if (entry.opponent)
                event_set_result(event, round, seed, ENTRY_WIN, ENTRY_LOSS);
        }
    }
    ck_assert_int_eq(pairing_bracket_occupant(event, rounds + 1, 0), 1);
    ck_assert(pairing_is_finished(event));
    event_free(event);
}
END_TEST

void add_knockout_tests(TCase *tc)
{
    tcase_add_loop_test(tc, knockout_keeps_the_seeds_apart, 2, 19);
}
