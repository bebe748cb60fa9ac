/* The summary of the standings, and finding a row of a crosstable. */
#include "lib/standings/find_row.h"
#include "lib/standings/summary.h"
#include "tests/lib/standings/pairing_cards.h"
#include "tests/suites.h"

struct ranked_event {
    struct event *event;
    struct section_list sections;
    struct standings standings;
};

/* Ann and Bob have won in round 1; their game in round 2 has no result yet. */
static void rank_sample(struct ranked_event *ranked)
{
    static const char *const names[] = {"Ann", "Bob", "Cy", "Dee"};
    struct section_options section_options = {scoring_for(NULL, NULL, SLICE(""))};

    *ranked = (struct ranked_event){
        event_of_cards("2400 3w1 2b?|2300 4b1 1w?|2200 1b0 4w=|2100 2w0 3b=", "dutch")};
    for (size_t i = 0; i < ARRAY_LEN(names); i++)
        ranked->event->players[i].name = names[i];
    ck_assert(sections_add_event(&ranked->sections, ranked->event, &section_options));
    ck_assert(standings_add(&ranked->standings, ranked->sections.items,
                            &(struct standings_options){.tiebreaks = "none"}, NULL));
}

static void ranked_event_free(struct ranked_event *ranked)
{
    standings_free(&ranked->standings);
    section_list_free(&ranked->sections);
    event_free(ranked->event);
}

START_TEST(an_open_game_is_listed_once_with_white_first)
{
    struct reported_games reported = {.dropped[DROPPED_DUPLICATE] = 2};
    struct ranked_event ranked;
    struct standings_summary summary;
    const struct problem_games *open = &summary.problems[PROBLEM_UNFINISHED];

    rank_sample(&ranked);
    ck_assert(standings_summary_init(&summary, &ranked.standings, &reported, 0));
    ck_assert(summary.ranked == 4 && summary.games == 3 && summary.duplicates == 2);
    ck_assert_int_eq(summary.leaders, 2);
    ck_assert(open->count == 1 && open->unlisted == 0 && open->items->round == 2);
    ck_assert_str_eq(open->items->white, "Bob");
    ck_assert_uint_eq(summary.problems[PROBLEM_UNSOUND].count, 0);
    standings_summary_free(&summary);
    ranked_event_free(&ranked);
}
END_TEST

START_TEST(a_row_is_found_by_name_or_number)
{
    struct ranked_event ranked;
    struct finding why;

    rank_sample(&ranked);

    const struct crosstable *crosstable = ranked.standings.tables->ranking->crosstable;
    ck_assert_int_eq(crosstable_find_row(crosstable, SLICE("cy"), &why), 2);
    ck_assert_int_eq(crosstable_find_row(crosstable, SLICE("4"), &why), 3);
    ck_assert_int_eq(crosstable_find_row(crosstable, SLICE("Zed"), &why), NOBODY);
    ck_assert_int_eq(why.code, FINDING_UNKNOWN_PLAYER);
    ranked_event_free(&ranked);
}
END_TEST

void add_summary_tests(TCase *tc)
{
    tcase_add_test(tc, an_open_game_is_listed_once_with_white_first);
    tcase_add_test(tc, a_row_is_found_by_name_or_number);
}
