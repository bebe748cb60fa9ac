/* FIDE's title norms, from a player's games. */
#include <stdlib.h>

#include "lib/rating/norm.h"
#include "tests/suites.h"

enum {
    MAX_GAMES = 20,
    GM = 0,
    IM = 1,
    WGM = 2,
    WIM = 3,
};

struct norm_sample {
    struct player player, opponents[MAX_GAMES];
    struct norm_event event;
    struct norm_report *report;
};

static enum norm_game_status status_of(char result)
{
    switch (result) {
    case '+':
        return NORM_GAME_FORFEIT_WIN;
    case 'U':
        return NORM_GAME_PAIRING_BYE;
    case 'H':
        return NORM_GAME_UNPLAYED;
    case '*':
        return NORM_GAME_PENDING;
    case 'N':
        return NORM_GAME_OPPONENT_NON;
    default:
        return NORM_GAME_COUNTS;
    }
}

/*
 * A German meets a new foreign grandmaster in each round of a Swiss. The results are a report
 * file's, with * for none and N for a game against NON.
 */
static void play(struct norm_sample *s, int rating, const char *results)
{
    static const char *const federations[] = {"IND", "ESP", "NOR"};
    int rounds = (int)strlen(results);

    s->player = (struct player){.title = "", .federation = "GER"};
    s->event = (struct norm_event){.is_standard_chess = true, .rounds = rounds, .host = "GER"};
    s->report = norm_report_new(rounds);
    ck_assert_ptr_nonnull(s->report);
    s->report->scheduled = s->report->game_count = rounds;
    for (int i = 0; i < rounds; i++) {
        bool is_bye = strchr("UH", results[i]);

        s->opponents[i] =
            (struct player){.rating = rating, .title = "GM", .federation = federations[i % 3]};
        s->report->games[i] = (struct norm_game){
            .opponent = is_bye ? NULL : &s->opponents[i],
            .round = i + 1,
            .half_points = results[i] == '1' ? 2 : results[i] == '=',
            .status = status_of(results[i]),
            .is_in_field = !is_bye && results[i] != 'N',
        };
    }
}

/* Frees the sample's report. */
static struct norm norm_of(struct norm_sample *s, int title)
{
    norm_check(s->report, &s->player, &s->event);

    struct norm norm = s->report->norms[title];
    free(s->report);
    return norm;
}

enum schedule {
    SWISS,
    ROUND_ROBIN,
    DOUBLE_ROUND_ROBIN,
};

#define NONE NORM_CONDITION_COUNT

/* All are about the GM norm. The last `changed` opponents get the title and the federation. */
static const struct {
    const char *name, *results;
    int rating;
    enum norm_verdict verdict;
    enum norm_condition failure;
    int games, counts_as;
    enum schedule schedule;
    enum championship championship;
    int changed;
    const char *title, *federation;
} cases[] = {
    {"exactly 2600", "11111====", 2380, NORM_MADE, NONE, 9, 9},
    {"half a point short", "1111=====", 2380, NORM_MISSED, NORM_PERFORMANCE, 9},
    {"weak opponents", "111111111", 2379, NORM_MISSED, NORM_MEAN_RATING, 9},
    {"under 35 per cent", "======000", 2800, NORM_MISSED, NORM_PERCENT, 9},
    {"the percentage is rounded", "0000=========", 2710, NORM_MADE, NONE, 13, 13},
    {"a point and a half over", "11111111=", 2380, NORM_MADE, NONE, 9, 10},
    {"fourteen rounds", "11111111111111", 2380, NORM_MADE, NONE, 14, 13},
    {"later losses are left out", "11111====00", 2380, NORM_MADE, NONE, 9, 9},
    {"not in a round robin", "11111====00", 2380, NORM_MISSED, NORM_PERFORMANCE, 11, 0,
     ROUND_ROBIN},
    {"which must be over", "111111111*", 2500, NORM_MISSED, NORM_SCHEDULE, 9, 0, ROUND_ROBIN},

    {"eight rounds", "1111====", 2500, NORM_MISSED, NORM_GAME_COUNT, 8},
    {"eight and a forfeit", "+1111====", 2420, NORM_MADE, NONE, 8, 9},
    {"eight and the pairing bye", "U1111====", 2420, NORM_MADE, NONE, 8, 9},
    {"eight and a half-point bye", "H1111====", 2500, NORM_MISSED, NORM_GAME_COUNT, 8},
    {"eight and NON", "N1111====", 2500, NORM_MISSED, NORM_GAME_COUNT, 8},
    {"eight of ten rounds", "+H1111====", 2500, NORM_MISSED, NORM_GAME_COUNT, 8},
    {"a last forfeit as a loss", "H1111====+", 2475, NORM_MADE, NONE, 9, 9},
    {"where a loss will not do", "H1111====+", 2474, NORM_MISSED, NORM_PERFORMANCE, 9},
    {"a World Cup", "1111====", 2420, NORM_MADE, NONE, 8, 9, SWISS, CHAMPIONSHIP_WORLD_CUP},
    {"seven for a team", "HH111====", 2450, NORM_MADE, NONE, 7, 7, SWISS,
     CHAMPIONSHIP_INTERNATIONAL_TEAMS},
    {"not of ten rounds", "HHH111====", 2450, NORM_MISSED, NORM_GAME_COUNT, 7, 0, SWISS,
     CHAMPIONSHIP_INTERNATIONAL_TEAMS},

    {"four titles of nine", "111111111", 2500, NORM_MISSED, NORM_TITLED, 9, 0, .changed = 5, "CM",
     "FRA"},
    {"two grandmasters", "111111111", 2500, NORM_MISSED, NORM_HOLDERS, 9, 0, .changed = 7, "IM",
     "FID"},
    {"five compatriots", "11111====", 2380, NORM_MADE, NONE, 9, 9, .changed = 5, "GM", "GER"},
    {"six compatriots", "11111====", 2380, NORM_MISSED, NORM_OWN_FEDERATION, 9, 0, .changed = 6,
     "GM", "ger"},
    {"seven of one federation", "11111====", 2380, NORM_MISSED, NORM_ONE_FEDERATION, 9, 0,
     .changed = 7, "GM", "FRA"},
    {"FID breaks no maximum", "11111====", 2380, NORM_MADE, NONE, 9, 9, .changed = 7, "GM", "FID"},
    {"FID is not foreign", "11111====", 2380, NORM_MISSED, NORM_FOREIGN_FEDERATIONS, 9, 0,
     .changed = 8, "GM", "FID"},
    {"a federation not known", "11111====", 2380, NORM_UNCONFIRMED, NONE, 9, 9, .changed = 1, "GM",
     ""},
    {"a national final", "11111====", 2380, NORM_MADE, NONE, 9, 9, SWISS, CHAMPIONSHIP_NATIONAL, 9,
     "GM", "GER"},
    {"a zonal", "11111====", 2380, NORM_MADE, NONE, 9, 9, SWISS, CHAMPIONSHIP_ZONAL, 9, "GM",
     "FRA"},

    {"a win is left out", "1111====11", 2380, NORM_MADE, NONE, 9, 9, .changed = 7, "IM", "FID"},
    {"the field must allow it", "1111====11", 2380, NORM_MISSED, NONE, 9, 0, ROUND_ROBIN,
     .changed = 7, "IM", "FID"},
    {"three of five", "111111====", 2380, NORM_MADE, NONE, 10, 10, DOUBLE_ROUND_ROBIN, .changed = 4,
     "IM", "FRA"},
    {"three of seven", "11111111======", 2380, NORM_MISSED, NORM_HOLDERS, 14, 0, DOUBLE_ROUND_ROBIN,
     .changed = 8, "IM", "FRA"},
    {"five players", "11111111", 2500, NORM_MISSED, NORM_PLAYERS, 8, 0, DOUBLE_ROUND_ROBIN},
};

START_TEST(the_conditions)
{
    struct norm_sample s;

    play(&s, cases[_i].rating, cases[_i].results);
    s.event.has_fixed_pairings = cases[_i].schedule != SWISS;
    s.event.championship = cases[_i].championship;
    for (int i = s.event.rounds - cases[_i].changed; i < s.event.rounds; i++) {
        s.opponents[i].title = cases[_i].title;
        s.opponents[i].federation = cases[_i].federation;
    }
    for (int i = 1; cases[_i].schedule == DOUBLE_ROUND_ROBIN && i < s.event.rounds; i += 2)
        s.report->games[i].opponent = s.report->games[i - 1].opponent;

    struct norm norm = norm_of(&s, GM);
    ck_assert_msg(
        norm.verdict == cases[_i].verdict && norm_first_failure(&norm) == cases[_i].failure &&
            norm.figures[NORM_GAME_COUNT].actual == cases[_i].games &&
            norm.counts_as_games == cases[_i].counts_as,
        "%s: verdict %d, failure %d, %d games that count as %d", cases[_i].name, norm.verdict,
        norm_first_failure(&norm), norm.figures[NORM_GAME_COUNT].actual, norm.counts_as_games);
}
END_TEST

/* For 7 to 13 games. */
static const struct {
    enum norm_condition condition;
    int required[7];
} limits[] = {
    {NORM_TITLED, {4, 4, 5, 5, 6, 6, 7}},
    {NORM_HOLDERS, {3, 3, 3, 4, 4, 4, 5}},
    {NORM_OWN_FEDERATION, {4, 4, 5, 6, 6, 7, 7}},
    {NORM_ONE_FEDERATION, {4, 5, 6, 6, 7, 8, 8}},
};

START_TEST(the_counts_of_opponents)
{
    struct norm_sample s;

    play(&s, 2700, &"============="[6 - _i]);

    struct norm norm = norm_of(&s, GM);
    for (size_t i = 0; i < ARRAY_LEN(limits); i++)
        ck_assert_int_eq(norm.figures[limits[i].condition].required, limits[i].required[_i]);
}
END_TEST

/* The least mean rating for a GM norm over nine games. */
static const struct {
    const char *results;
    int mean;
} least_means[] = {
    {"111111100", 2380}, {"111111=00", 2434}, {"111111000", 2475}, {"11111=000", 2520},
    {"111110000", 2557}, {"1111=0000", 2600}, {"111100000", 2643}, {"111=00000", 2680},
};

START_TEST(the_least_mean_for_each_score)
{
    static const int below_gm[NORM_TITLES] = {[IM] = 150, [WGM] = 200, [WIM] = 350};

    for (int title = 0; title < NORM_TITLES; title++) {
        for (int short_by = 0; short_by <= 1; short_by++) {
            struct norm_sample s;

            play(&s, least_means[_i].mean - below_gm[title] - short_by, least_means[_i].results);
            s.player.sex = 'w';
            ck_assert_int_eq(norm_of(&s, title).verdict, short_by ? NORM_MISSED : NORM_MADE);
        }
    }
}
END_TEST

static const struct {
    const char *results;
    enum norm_verdict verdict;
    int mean, performance, raised_game;
} worked_examples[] = {
    {"1111====0", NORM_MADE, 2344, 2469, 0},
    {"111=====0", NORM_MISSED, 2344, 2424, 0},
    {"+111====0", NORM_MADE, 2380, 2475, -1},
    {"N111====0", NORM_MISSED, 2380, 2475, -1},
};

START_TEST(an_im_norm_with_one_opponent_below_the_floor)
{
    static const int ratings[] = {1980, 2310, 2290, 2405, 2512, 2350, 2440, 2475, 2260};
    struct norm_sample s;

    play(&s, 0, worked_examples[_i].results);
    for (size_t i = 0; i < ARRAY_LEN(ratings); i++)
        s.opponents[i].rating = ratings[i];

    struct norm norm = norm_of(&s, IM);
    ck_assert_int_eq(norm.verdict, worked_examples[_i].verdict);
    ck_assert_int_eq(norm.figures[NORM_MEAN_RATING].actual, worked_examples[_i].mean);
    ck_assert_int_eq(norm.figures[NORM_PERFORMANCE].actual, worked_examples[_i].performance);
    ck_assert_int_eq(norm.raised_game, worked_examples[_i].raised_game);
}
END_TEST

START_TEST(only_one_of_the_unrated_is_raised)
{
    struct norm_sample s;

    play(&s, 2700, "11111====");
    s.opponents[0].rating = s.opponents[1].rating = 0;
    ck_assert_int_eq(norm_of(&s, GM).figures[NORM_MEAN_RATING].actual,
                     (7 * 2700 + 2200 + 1400) / 9);
}
END_TEST

START_TEST(a_title_that_is_held_or_not_open_is_not_sought)
{
    struct norm_sample s;

    play(&s, 2500, "11111====");
    ck_assert_int_eq(norm_of(&s, WIM).verdict, NORM_NOT_SOUGHT);
    play(&s, 2500, "11111====");
    s.player.title = "IM";
    ck_assert_int_eq(norm_of(&s, IM).verdict, NORM_NOT_SOUGHT);
}
END_TEST

START_TEST(a_national_championship_exempts_only_the_hosts)
{
    struct norm_event event = {.championship = CHAMPIONSHIP_NATIONAL, .host = "GER"};

    ck_assert_int_eq(norm_event_exemption(&event, &(struct player){.federation = "GER"}),
                     EXEMPTION_NATIONAL);
    ck_assert_int_eq(norm_event_exemption(&event, &(struct player){.federation = "AUT"}),
                     EXEMPTION_NONE);
    event.host = "";
    ck_assert_int_eq(norm_event_exemption(&event, &(struct player){.federation = ""}),
                     EXEMPTION_NONE);
}
END_TEST

void add_norms_tests(TCase *tc)
{
    tcase_add_loop_test(tc, the_conditions, 0, ARRAY_LEN(cases));
    tcase_add_loop_test(tc, the_counts_of_opponents, 0, ARRAY_LEN(limits[0].required));
    tcase_add_loop_test(tc, the_least_mean_for_each_score, 0, ARRAY_LEN(least_means));
    tcase_add_loop_test(tc, an_im_norm_with_one_opponent_below_the_floor, 0,
                        ARRAY_LEN(worked_examples));
    tcase_add_test(tc, only_one_of_the_unrated_is_raised);
    tcase_add_test(tc, a_title_that_is_held_or_not_open_is_not_sought);
    tcase_add_test(tc, a_national_championship_exempts_only_the_hosts);
}
