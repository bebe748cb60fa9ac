/* The values of tie-breaks, and the ranks that they give. */
#include "lib/base/buffer.h"
#include "lib/base/random.h"
#include "lib/standings/tiebreak_breakdown.h"
#include "tests/lib/standings/pairing_cards.h"
#include "tests/suites.h"

#define SWISS_UNDER(edition)                                                                  \
    "2400 2w1 3b= 4w1 | 2300 1b0 U 5w+ | 2200 4w1 1w= Z | 2100 3b0 5w1 1b0 | 2000 U 4b0 2b-", \
        "dutch", edition
#define SWISS SWISS_UNDER(EDITION_2026)
#define ROUND_ROBIN \
    "0 2w1 3b= 4w0 | 0 1b0 4w1 3b1 | 0 4w+ 1w= 2w0 | 0 3b- 2b0 1b1", "round-robin", EDITION_2026

/* The values of the last tie-break, and the ranks, are by starting number. */
static const struct {
    const char *cards;
    const char *system;
    enum tiebreak_edition edition;
    const char *list, *values;
    const char *ranks;
} cases[] = {
    {SWISS, "none", "2.5 2 1.5 1 1", .ranks = "1 2 3 4 4"},
    {SWISS, "BH", "5 5 5 5.5 3"},
    {SWISS, "BH/C1", "4 4 3.5 4.5 2"},
    {SWISS, "bh-m1", "2 1.5 1 2 1"},
    {SWISS, "BH/P", "5 5 5 5.5 4"},
    {SWISS_UNDER(EDITION_2024), "BH", "5 6.5 5 5.5 3"},
    {SWISS_UNDER(EDITION_2009), "BH", "4 4 6 5.5 4"},
    {SWISS, "SB", "4 2.5 2.25 1 1"},
    {SWISS, "SB/C1", "3 1.5 1.25 0 1", .ranks = "1 2 3 5 4"},
    {SWISS, "FB", "5 5 5 5.5 4.5"},
    {SWISS, "FB,BH", "5 5 5 5.5 3"},
    {SWISS, "AOB", "5.17 5 5.25 4.33 5.5"},
    {SWISS, "AOB/F", "5.17 5 5.25 4.83 5.5"},
    {SWISS, "DE", "0 0 0 1 2", .ranks = "1 2 3 4 5"},
    {SWISS, "WIN", "2 2 1 1 1"},
    {SWISS, "WON", "2 0 1 1 0"},
    {SWISS, "BPG", "1 1 0 2 1"},
    {SWISS, "REP", "3 3 2 3 2"},
    {SWISS, "STD", "2.5 2 1.5 1 1"},
    {SWISS, "PS", "5 3 4 2 3"},
    {SWISS, "PS/C1", "4 3 3 2 2"},
    {SWISS, "TPN", "1 2 3 4 5", .ranks = "1 2 3 4 5"},
    {SWISS, "TPN/R", "1 2 3 4 5", .ranks = "1 2 3 5 4"},
    {SWISS, "RTNG/R", "2400 2300 2200 2100 2000", .ranks = "1 2 3 5 4"},
    {SWISS, "ARO", "2200 2400 2250 2200 2100"},
    {SWISS, "ARO/C1", "2250 - 2400 2300 -", .ranks = "1 2 3 4 5"},
    {SWISS, "TPR", "2473 1600 2443 2075 1300"},
    {SWISS, "APRO", "2039 2473 2274 2072 2075"},
    {SWISS, "BH,PTS", "2.5 2 1.5 1 1", .ranks = "2 3 4 1 5"},
    {SWISS, "solkoff", "4.5 3.5 3.5 5 3"},
    {SWISS_UNDER(EDITION_PLAIN), "BH", "4.5 3.5 3.5 5 3"},
    {SWISS, "short-solkoff", "3.5 3.5 3.5 4 3"},
    {SWISS, "median-solkoff", "1.5 1 1 1.5 1"},
    {SWISS, "full-solkoff", "0 0 0 1 2"},
    {SWISS, "solkoff-plus", "12 7.5 9.5 11 8.5"},
    {SWISS, "DSB", "7.5 2 4.5 2 0"},
    {SWISS, "shmulyan", "3 -1.5 1 -3 -3"},
    {ROUND_ROBIN, "SB", "2.75 2.5 1.75 1.5", .ranks = "2 1 3 4"},
    {ROUND_ROBIN, "BWG", "0 1 0 1"},
    {ROUND_ROBIN, "KS", "1.5 1 0.5 1"},
    {ROUND_ROBIN, "KS/L+1", "1 0 0 0"},
    {ROUND_ROBIN, "KS/L-1", "1.5 2 1.5 1"},
    {ROUND_ROBIN, "KS/L60", "1 0 0 0"},
    {ROUND_ROBIN, "DE", "0 0 0 0", .ranks = "2 1 2 4"},
    {ROUND_ROBIN, "ARO", "- - - -"},
    {ROUND_ROBIN, "ARO/U1400", "1400 1400 1400 1400"},
    {"2000 2w1 | 1900 1b0", "dutch", EDITION_2026, "PTP", "2636 1200"},
    /* A forfeit is no meeting in a Swiss. */
    {"0 Z 2w+ | 0 U 1b-", "dutch", EDITION_2026, "DE", "0 0"},
    {"0 Z 2w+ | 0 U 1b-", "dutch", EDITION_2026, "DE/P", "1 2"},
    /* Two who have not met cannot catch the one who beat them both. */
    {"0 Z 2w1 3b1 | 0 F 1b0 F | 0 F F 1w0", "dutch", EDITION_2026, "DE", "1 2 2"},
    /* Repeated meetings count by their average: 1 has half a point against 2, not one. */
    {"0 2w1 2b0 3w0 F | 0 1b0 1w1 F 3w0 | 0 Z Z 1b1 2b1", "dutch", EDITION_2026, "DE", "2 2 1"},
};

static struct ranking *rank(const struct crosstable *crosstable, const char *list,
                            enum tiebreak_edition edition)
{
    struct ranking_rules rules = {.edition = edition};
    struct finding why;

    ck_assert_msg(tiebreak_list_parse(slice_of(list), &rules.tiebreaks, &why), "%s",
                  finding_text(&why, &catalogue_english).text);

    struct ranking *ranking = ranking_new(crosstable, &rules, &why);
    ck_assert_msg(ranking, "%s", finding_text(&why, &catalogue_english).text);
    return ranking;
}

START_TEST(values_and_ranks)
{
    struct event *event = event_of_cards(cases[_i].cards, cases[_i].system);
    struct crosstable *crosstable = crosstable_of_event(event, 0);
    struct ranking *ranking = rank(crosstable, cases[_i].list, cases[_i].edition);
    struct buffer values = {0}, ranks = {0};

    for (int who = 0; who < crosstable->count; who++) {
        int64_t value = ranking_value(ranking, ranking->rules.tiebreaks.count - 1, who);

        buffer_add_string(&values, who ? " " : "");
        if (value == TIEBREAK_UNDEFINED)
            buffer_add_char(&values, '-');
        else
            buffer_add_decimal(&values, value, TIEBREAK_DECIMALS);
        buffer_printf(&ranks, "%s%d", who ? " " : "",
                      ranking->placings[ranking_position(ranking, who)].rank);
    }
    assert_slice(buffer_slice(&values), cases[_i].values);
    if (cases[_i].ranks)
        assert_slice(buffer_slice(&ranks), cases[_i].ranks);
    buffer_free(&values);
    buffer_free(&ranks);
    ranking_free(ranking);
    crosstable_free(crosstable);
    event_free(event);
}
END_TEST

static const struct {
    const char *list, *message;
} faults[] = {
    {"BH,Bucholz", "unknown tie-break 'Bucholz'; did you mean buchholz?"},
    {"WIN/C1", "bad modifier in 'WIN/C1'"},
    {"BH/C0", "bad modifier in 'BH/C0'"},
    {"BH/", "bad modifier in 'BH/'"},
    {"BH:XP", "bad modifier in 'BH:XP'"},
};

START_TEST(bad_lists)
{
    struct tiebreak_list list;
    struct finding why;

    ck_assert(!tiebreak_list_parse(slice_of(faults[_i].list), &list, &why));
    ck_assert_msg(
        slice_starts(slice_of(finding_text(&why, &catalogue_english).text), faults[_i].message),
        "%s", finding_text(&why, &catalogue_english).text);
}
END_TEST

START_TEST(the_date_picks_the_edition)
{
    ck_assert_int_eq(tiebreak_edition_on((struct date){2026, 3, 1}), EDITION_2026);
    ck_assert_int_eq(tiebreak_edition_on((struct date){2026, 2, 28}), EDITION_2024);
    ck_assert_int_eq(tiebreak_edition_on((struct date){2023, 9, 1}), EDITION_2024);
    ck_assert_int_eq(tiebreak_edition_on((struct date){2023, 8, 31}), EDITION_2009);
    ck_assert_int_eq(tiebreak_edition_on((struct date){0}), EDITION_2026);
}
END_TEST

/* The upper half meets the lower, with forfeits and byes thrown in. */
static struct event *random_event(uint64_t seed, int players, int rounds)
{
    static const enum entry_kind results[][2] = {
        {ENTRY_WIN, ENTRY_LOSS},          {ENTRY_LOSS, ENTRY_WIN},
        {ENTRY_DRAW, ENTRY_DRAW},         {ENTRY_FORFEIT_WIN, ENTRY_FORFEIT_LOSS},
        {ENTRY_HALF_BYE, ENTRY_ZERO_BYE},
    };
    struct event *event = event_of_cards("0", "dutch");

    for (int i = 1; i < players; i++)
        event_add_player(event);
    for (int round = 1; round <= rounds; round++) {
        for (int white = 1; white <= players / 2; white++) {
            int black = players / 2 + 1 + (white + round) % (players / 2);
            const enum entry_kind *result = results[random_mix(++seed) % ARRAY_LEN(results)];

            if (entry_kind_is_bye(result[0])) {
                event_set_bye(event, round, (struct bye){white, result[0]});
                event_set_bye(event, round, (struct bye){black, result[1]});
            } else {
                event_pair(event, round, white, white, black);
                event_set_result(event, round, white, result[0], result[1]);
            }
        }
    }
    return event;
}

START_TEST(a_breakdown_adds_up_to_the_value)
{
    struct event *event = random_event(1000 * (uint64_t)_i, 12, 5);
    struct crosstable *crosstable = crosstable_of_event(event, 0);
    struct ranking *ranking =
        rank(crosstable, "BH/C1,BH/M2,SB/C1,FB,PS/C1,WIN,KS,SHM", (enum tiebreak_edition)(_i % 4));

    for (int who = 0; who < crosstable->count; who++) {
        struct tiebreak_breakdown breakdown;

        ck_assert(tiebreak_breakdown_init(&breakdown, ranking, who));
        for (int t = 1; t < ranking->rules.tiebreaks.count; t++) {
            int64_t sum = 0;

            for (size_t i = 0; i < breakdown.result_count; i++) {
                const struct tiebreak_part *part = tiebreak_breakdown_part(&breakdown, t, i);

                sum += part && !part->cut ? part->value : 0;
            }
            ck_assert_int_eq(sum, ranking_value(ranking, t, who));
        }
        tiebreak_breakdown_free(&breakdown);
    }
    ranking_free(ranking);
    crosstable_free(crosstable);
    event_free(event);
}
END_TEST

void add_tiebreaks_tests(TCase *tc)
{
    tcase_add_loop_test(tc, values_and_ranks, 0, ARRAY_LEN(cases));
    tcase_add_loop_test(tc, bad_lists, 0, ARRAY_LEN(faults));
    tcase_add_test(tc, the_date_picks_the_edition);
    tcase_add_loop_test(tc, a_breakdown_adds_up_to_the_value, 0, 8);
}
