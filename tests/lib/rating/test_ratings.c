#include "lib/rating/fide.h"
#include "lib/rating/norm.h"
#include "tests/lib/standings/cards.h"
#include "tests/suites.h"

/* Player 1 meets a new opponent in each round, with these results: 1, = and 0, or + unplayed. */
static struct event *gauntlet(int rating, int opponents, const char *results)
{
    static const enum entry_kind kinds[][2] = {{ENTRY_WIN, ENTRY_LOSS},
                                               {ENTRY_DRAW, ENTRY_DRAW},
                                               {ENTRY_LOSS, ENTRY_WIN},
                                               {ENTRY_FORFEIT_WIN, ENTRY_FORFEIT_LOSS}};
    static const char letters[] = "1=0+";
    static const char *const federations[] = {"NOR", "IND", "ESP"};
    struct event *event = event_of_cards("0", "dutch");

    event->players->rating = rating;
    event->players->federation = "GER";
    for (int round = 1; results[round - 1]; round++) {
        struct player *opponent = event_add_player(event);
        const enum entry_kind *kind = kinds[strchr(letters, results[round - 1]) - letters];

        opponent->rating = opponents;
        opponent->title = "GM";
        opponent->federation = federations[round % 3];
        event_pair(event, round, 1, 1, opponent->number);
        event_set_result(event, round, 1, kind[0], kind[1]);
    }
    return event;
}

static const struct {
    const char *name;
    int rating, opponents;
    const char *results, *born;
    struct rating_report report;
} changes[] = {
    {"level players", 2000, 2000, "11=", "", {3, 2273, 20, 20, 2020}},
    {"a forfeit is not rated", 2000, 2000, "+0", "", {1, 1200, 20, -10, 1990}},
    {"nor is an unrated opponent", 2000, 0, "11", "", {0, 0, 20, 0, 2000}},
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
    struct event *event = gauntlet(changes[_i].rating, changes[_i].opponents, changes[_i].results);
    struct crosstable *crosstable = crosstable_of_event(event, 0);

    event->players->born = changes[_i].born;

    struct rating_report r = rating_report(crosstable, 0, 0, 2026);
    ck_assert_msg(memcmp(&r, &changes[_i].report, sizeof(r)) == 0, "%s: %d %d %d %d %d",
                  changes[_i].name, r.games, r.performance, r.k, r.change, r.new_rating);
    crosstable_free(crosstable);
    event_free(event);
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
    {"a weak field", "111111111", 2379, NORM_WEAK_OPPONENTS, 9},
    {"a forfeit is no game", "+1111====", 2500, NORM_TOO_FEW_GAMES, 8},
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
    struct event *event = gauntlet(2400, norms[_i].opponents, norms[_i].results);
    struct crosstable *crosstable = crosstable_of_event(event, 0);
    struct norm found[NORM_TITLES];

    for (size_t i = event->player_count - (size_t)norms[_i].changed; i < event->player_count; i++) {
        event->players[i].title = norms[_i].title;
        event->players[i].federation = norms[_i].federation;
    }
    norm_check(crosstable, 0, false, found);
    ck_assert_msg(found->verdict == norms[_i].verdict && found->games == norms[_i].games,
                  "%s: %s, in %d games", norms[_i].name, norm_verdict_text(found->verdict),
                  found->games);
    ck_assert_int_eq(found[NORM_TITLES - 1].verdict, NORM_NOT_SOUGHT);
    crosstable_free(crosstable);
    event_free(event);
}
END_TEST

START_TEST(one_opponent_is_raised_to_the_floor)
{
    struct event *event = gauntlet(2400, 2470, "11111====");
    struct crosstable *crosstable = crosstable_of_event(event, 0);
    struct norm found[NORM_TITLES];

    event->players[1].rating = 0;
    event->players->sex = 'w';
    event->players->title = "IM";
    norm_check(crosstable, 0, false, found);
    ck_assert_int_eq(found[0].mean_rating, (8 * 2470 + 2200) / 9);
    ck_assert_int_eq(found[0].verdict, NORM_MADE);
    ck_assert_int_eq(found[1].verdict, NORM_NOT_SOUGHT);
    crosstable_free(crosstable);
    event_free(event);
}
END_TEST

void add_ratings_tests(TCase *tc)
{
    tcase_add_loop_test(tc, rating_changes, 0, ARRAY_LEN(changes));
    tcase_add_test(tc, the_tables_at_their_edges);
    tcase_add_loop_test(tc, title_norms, 0, ARRAY_LEN(norms));
    tcase_add_test(tc, one_opponent_is_raised_to_the_floor);
}
