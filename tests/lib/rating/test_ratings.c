/* FIDE's rating changes and title norms. */
#include "lib/rating/fide.h"
#include "lib/rating/norm.h"
#include "tests/suites.h"

enum {
    MAX_GAMES = 20
};

struct sample_games {
    struct player player, opponents[MAX_GAMES];
    struct rated_game items[MAX_GAMES];
    struct rated_games games;
};

/* The player meets a new grandmaster in each game, with these results: 1, = and 0. */
static void play(struct sample_games *s, int rating, int opponents, const char *results)
{
    static const char *const federations[] = {"IND", "ESP", "NOR"};

    s->player = (struct player){.rating = rating, .title = "", .federation = "GER", .born = ""};
    s->games = (struct rated_games){s->items, strlen(results), MAX_GAMES};
    for (size_t i = 0; results[i]; i++) {
        s->opponents[i] =
            (struct player){.rating = opponents, .title = "GM", .federation = federations[i % 3]};
        s->items[i] =
            (struct rated_game){&s->opponents[i], results[i] == '1' ? 2 : results[i] == '='};
    }
}

static const struct norm_rules swiss = {.may_omit_last_games = true};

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

/* All are about the GM norm. The last `changed` opponents get the title and the federation. */
static const struct {
    const char *name, *results;
    int opponents;
    enum norm_verdict verdict;
    int games, changed;
    const char *title, *federation;
} norms[] = {
    {"exactly 2600", "11111====", 2380, NORM_MADE, 9},
    {"half a point short", "1111=====", 2380, NORM_LOW_PERFORMANCE, 9},
    {"weak opponents", "111111111", 2379, NORM_WEAK_OPPONENTS, 9},
    {"eight games", "1111====", 2500, NORM_TOO_FEW_GAMES, 8},
    {"under 35 per cent", "======000", 2800, NORM_LOW_SCORE, 9},
    {"later losses are left out", "11111====00", 2380, NORM_MADE, 9},
    {"four titles of nine", "111111111", 2500, NORM_TOO_FEW_TITLED, 9, 5, "CM", "FRA"},
    {"two grandmasters", "111111111", 2500, NORM_TOO_FEW_HOLDERS, 9, 7, "IM", "FRA"},
    {"five compatriots", "111111111", 2500, NORM_MADE, 9, 5, "GM", "GER"},
    {"six compatriots", "111111111", 2500, NORM_FEDERATIONS, 9, 6, "GM", "GER"},
    {"seven from one federation", "111111111", 2500, NORM_FEDERATIONS, 9, 7, "GM", "FRA"},
    {"a federation not known", "111111111", 2500, NORM_UNCONFIRMED, 9, 1, "GM", ""},
};

START_TEST(title_norms)
{
    struct sample_games s;
    struct norm found[NORM_TITLES];

    play(&s, 2400, norms[_i].opponents, norms[_i].results);
    for (size_t i = s.games.count - (size_t)norms[_i].changed; i < s.games.count; i++) {
        s.opponents[i].title = norms[_i].title;
        s.opponents[i].federation = norms[_i].federation;
    }
    norm_check(&s.player, &s.games, swiss, found);
    ck_assert_msg(found->verdict == norms[_i].verdict && found->games == norms[_i].games,
                  "%s: %s, in %d games", norms[_i].name, norm_verdict_text(found->verdict)->name,
                  found->games);
    ck_assert_int_eq(found[NORM_TITLES - 1].verdict, NORM_NOT_SOUGHT);
}
END_TEST

START_TEST(one_opponent_is_raised_to_the_floor)
{
    struct sample_games s;
    struct norm found[NORM_TITLES];

    play(&s, 2400, 2470, "11111====");
    s.opponents[0].rating = 0;
    s.player.sex = 'w';
    s.player.title = "IM";
    norm_check(&s.player, &s.games, swiss, found);
    ck_assert_int_eq(found[0].mean_rating, (8 * 2470 + 2200) / 9);
    ck_assert_int_eq(found[0].verdict, NORM_MADE);
    ck_assert_int_eq(found[1].verdict, NORM_NOT_SOUGHT);
}
END_TEST

START_TEST(a_waiver_needs_twenty_foreigners_of_three_federations)
{
    struct sample_games s;
    struct norm_foreigners foreigners = {0};

    play(&s, 2400, 2500, "====================");
    for (size_t i = 0; i < s.games.count; i++) {
        ck_assert(!norm_foreigners_suffice(&foreigners));
        ck_assert(norm_is_rated_foreigner(&s.opponents[i], "GER"));
        norm_foreigners_add(&foreigners, &s.opponents[i]);
    }
    ck_assert(norm_foreigners_suffice(&foreigners));
    ck_assert(!norm_is_rated_foreigner(&s.player, "ger"));
}
END_TEST

void add_ratings_tests(TCase *tc)
{
    tcase_add_test(tc, a_waiver_needs_twenty_foreigners_of_three_federations);
    tcase_add_loop_test(tc, rating_changes, 0, ARRAY_LEN(changes));
    tcase_add_test(tc, the_tables_at_their_edges);
    tcase_add_loop_test(tc, title_norms, 0, ARRAY_LEN(norms));
    tcase_add_test(tc, one_opponent_is_raised_to_the_floor);
}
