/* FIDE's rating changes. */
#include "lib/rating/fide.h"
#include "tests/suites.h"

enum {
    MAX_GAMES = 20
};

struct sample_games {
    struct player player, opponents[MAX_GAMES];
    struct rated_game items[MAX_GAMES];
    struct rated_games games;
};

/* The player meets a new opponent in each game, with these results: 1, = and 0. */
static void play(struct sample_games *s, int rating, int opponents, const char *results)
{
    s->player = (struct player){.rating = rating, .title = "", .born = ""};
    s->games = (struct rated_games){s->items, strlen(results), MAX_GAMES};
    for (size_t i = 0; results[i]; i++) {
        s->opponents[i] = (struct player){.rating = opponents};
        s->items[i] =
            (struct rated_game){&s->opponents[i], results[i] == '1' ? 2 : results[i] == '='};
    }
}

static const struct {
    const char *name;
    int rating, opponents;
    const char *results, *born;
    struct rating_report report;
} changes[] = {
    {"level players", 2000, 2000, "11=", "", {3, 2273, 20, 20, 2020}},
    {"a loss", 2000, 2000, "0", "", {1, 1200, 20, -10, 1990}},
    {"an unrated opponent does not count", 2000, 0, "11", "", {0, 0, 20, 0, 2000}},
    {"the gap is capped at 400", 2300, 1500, "1", "", {1, 2300, 20, 2, 2302}},
    {"but not from 2650", 2650, 1900, "1", "", {1, 2700, 10, 0, 2650}},
    {"a half goes away from zero", 2400, 2365, "=", "", {1, 2365, 10, -1, 2399}},
    {"a junior", 1800, 1800, "1", "2008", {1, 2600, 40, 20, 1820}},
    {"a junior no more", 1800, 1800, "1", "2007", {1, 2600, 20, 10, 1810}},
    {"K times games", 1800, 1800, "1===================", "2010", {20, 1821, 35, 18, 1818}},
    {"a first rating", 0, 1660, "111=0", "", {5, 1809, 0, 0, 1802}},
    {"too few games for one", 0, 1660, "111=", "", {4, 1996, 0, 0, 0}},
    {"no score, no rating", 0, 2400, "00000", "", {5, 1600, 0, 0, 0}},
    {"at most 2200", 0, 2400, "11111", "", {5, 3200, 0, 0, 2200}},
};

START_TEST(rating_changes)
{
    struct sample_games s;

    play(&s, changes[_i].rating, changes[_i].opponents, changes[_i].results);
    s.player.born = changes[_i].born;

    struct rating_report r = rating_report(&s.player, &s.games, 0, 2026);
    ck_assert_msg(memcmp(&r, &changes[_i].report, sizeof(r)) == 0, "%s: %d %d %d %d %d",
                  changes[_i].name, r.games, r.performance, r.k, r.change, r.new_rating);
}
END_TEST

START_TEST(the_tables_at_their_edges)
{
    ck_assert_int_eq(rating_difference(0), -800);
    ck_assert_int_eq(rating_difference(49), -7);
    ck_assert_int_eq(rating_difference(99), 677);
    ck_assert_int_eq(rating_expected(3), 50);
    ck_assert_int_eq(rating_expected(-4), 49);
    ck_assert_int_eq(rating_expected(735), 99);
    ck_assert_int_eq(rating_expected(736), 100);
}
END_TEST

void add_ratings_tests(TCase *tc)
{
    tcase_add_loop_test(tc, rating_changes, 0, ARRAY_LEN(changes));
    tcase_add_test(tc, the_tables_at_their_edges);
}
