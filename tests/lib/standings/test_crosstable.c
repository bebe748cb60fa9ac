/* Crosstables, from events and from reported games. */
#include <stdlib.h>

#include "lib/standings/ranking.h"
#include "lib/standings/rated_games.h"
#include "lib/standings/section.h"
#include "tests/lib/standings/pairing_cards.h"
#include "tests/suites.h"

static void add_game(struct event *event, int white, int black, enum entry_kind whites,
                     enum entry_kind blacks)
{
    struct event_game game = {{white, black}, {(uint8_t)whites, (uint8_t)blacks}};

    ck_assert(event_add_game(event, 1, 1, game));
}

/* Player 1 wins with White, and draws with Black. */
START_TEST(a_match_of_two_games_is_one_meeting_and_two_rated_games)
{
    struct event *event = event_of_cards("2000|1900", "dutch");
    struct ranking_rules rules = {0};
    struct rated_games rated = {0};

    add_game(event, 1, 2, ENTRY_WIN, ENTRY_LOSS);
    add_game(event, 2, 1, ENTRY_DRAW, ENTRY_DRAW);

    struct crosstable *crosstable = crosstable_of_event(event, 0);
    const struct crosstable_row *first = &crosstable->rows[0], *second = &crosstable->rows[1];
    ck_assert_uint_eq(first->result_count, 1);
    ck_assert(first->results->kind == ENTRY_WIN && second->results->kind == ENTRY_LOSS);
    ck_assert(first->points == 150 && second->points == 50);
    ck_assert_uint_eq(crosstable_clashes(crosstable), 0);

    ck_assert(tiebreak_list_parse(SLICE("BH"), &rules.tiebreaks, NULL));
    struct ranking *ranking = ranking_new(crosstable, &rules, NULL);
    ck_assert_int_eq(ranking_value(ranking, 1, 0), TIEBREAK_UNIT / 2);

    ck_assert(rated_games_of_row(&rated, crosstable, 1));
    ck_assert_uint_eq(rated.count, 2);
    ck_assert(rated.items[0].half_points == 0 && rated.items[1].half_points == 1);
    ck_assert_ptr_eq(rated.items[1].opponent, first->player);
    free(rated.items);
    ranking_free(ranking);
    crosstable_free(crosstable);
    event_free(event);
}
END_TEST

START_TEST(forfeits_byes_and_unrated_games_are_not_rated)
{
    struct event *event = event_of_cards("2000 2w+ U 2b1 2w=|1900 1b- H 1w0 1b=", "dutch");
    struct rated_games rated = {0};

    event_set_flags(event, 3, 1, GAME_UNRATED);

    struct crosstable *crosstable = crosstable_of_event(event, 0);
    ck_assert(rated_games_of_row(&rated, crosstable, 0));
    ck_assert_uint_eq(rated.count, 1);
    ck_assert_int_eq(rated.items->half_points, 1);
    free(rated.items);
    crosstable_free(crosstable);
    event_free(event);
}
END_TEST

static void report(struct reported_games *reported, const char *round, const char *white,
                   const char *black, const char *result)
{
    struct game_report game = {
        .players = {{.name = slice_of(white)}, {.name = slice_of(black)}},
        .round = slice_of(round),
        .scoring = scoring_for(NULL, NULL, SLICE("")),
    };

    ck_assert(result_parse(slice_of(result), &game.outcome));
    ck_assert(reported_games_add(reported, &game));
}

START_TEST(an_event_and_its_reported_games_give_the_same_rows)
{
    struct event *event = event_of_cards("0 2w1 3b+|0 1b0 U|0 H 1w-", "dutch");
    struct section_options options = {scoring_for(NULL, NULL, SLICE(""))};
    struct reported_games reported = {0};
    struct section_list sections = {0};

    report(&reported, "2", "C", "A", "-/+");
    report(&reported, "2", "bye", "B", "*");
    report(&reported, "1", "A", "B", "1-0");
    report(&reported, "1", "C", "bye", "1/2");
    ck_assert(reported_games_resolve(&reported, NULL, NULL));
    ck_assert(sections_add_event(&sections, event, &options));
    ck_assert(sections_add_reported(&sections, &reported, &options));
    for (int who = 0; who < 3; who++) {
        const struct crosstable_row *a = &sections.items[0].crosstable->rows[who];
        const struct crosstable_row *b = &sections.items[1].crosstable->rows[who];

        ck_assert(a->result_count == 2 && b->result_count == 2);
        for (const struct round_result *x = a->results, *y = b->results; x < a->results + 2;
             x++, y++)
            ck_assert(x->points == y->points && x->opponent == y->opponent && x->kind == y->kind &&
                      x->seat == y->seat && x->game_count == y->game_count);
    }
    section_list_free(&sections);
    reported_games_free(&reported);
    event_free(event);
}
END_TEST

static const struct {
    const char *name;
    struct match_score score;
    enum entry_kind kind;
} scores[] = {
    {"ahead", {2, 3, 1, 0, true}, ENTRY_WIN},
    {"level", {2, 2, 2, 0, true}, ENTRY_DRAW},
    {"can still be caught", {2, 2, 0, 2, true}, ENTRY_PENDING},
    {"can no longer catch up", {2, 0, 3, 2, true}, ENTRY_LOSS},
    {"won without play", {2, 4, 0, 0, false}, ENTRY_FORFEIT_WIN},
    {"nobody came", {2, 0, 0, 0, false}, ENTRY_FORFEIT_LOSS},
};

START_TEST(a_match_is_decided_by_its_score)
{
    ck_assert_msg(match_score_result(&scores[_i].score) == scores[_i].kind, "%s", scores[_i].name);
}
END_TEST

void add_crosstable_tests(TCase *tc)
{
    tcase_add_test(tc, a_match_of_two_games_is_one_meeting_and_two_rated_games);
    tcase_add_test(tc, forfeits_byes_and_unrated_games_are_not_rated);
    tcase_add_test(tc, an_event_and_its_reported_games_give_the_same_rows);
    tcase_add_loop_test(tc, a_match_is_decided_by_its_score, 0, ARRAY_LEN(scores));
}
