/* The Dutch system, against brute force and in chosen cases. */
#include <stdio.h>

#include "lib/base/random.h"
#include "lib/pairing/check.h"
#include "lib/pairing/dutch/dutch.h"
#include "lib/pairing/dutch/reasons.h"
#include "lib/pairing/pairing.h"
#include "tests/lib/pairing/dutch/brute_force.h"
#include "tests/suites.h"

enum {
    EVENTS = 100
};

static const event_points point_systems[][3] = {
    {100, 50, 0}, {300, 100, 0}, {300, 200, 100}, {50000, 0, 0}};

static struct event *event_of(int players, int rounds)
{
    struct event *event = event_new();

    for (int i = 0; i < players; i++)
        event_add_player(event);
    event->planned_rounds = rounds;
    event->initial_seat = SEAT_WHITE;
    return event;
}

static void play_round(struct event *event, int round, struct random *chance)
{
    static const enum entry_kind results[][2] = {
        {ENTRY_WIN, ENTRY_LOSS},
        {ENTRY_WIN, ENTRY_LOSS},
        {ENTRY_LOSS, ENTRY_WIN},
        {ENTRY_LOSS, ENTRY_WIN},
        {ENTRY_DRAW, ENTRY_DRAW},
        {ENTRY_DRAW, ENTRY_DRAW},
        {ENTRY_DRAW, ENTRY_DRAW},
        {ENTRY_FORFEIT_WIN, ENTRY_FORFEIT_LOSS},
        {ENTRY_FORFEIT_LOSS, ENTRY_FORFEIT_LOSS},
    };

    for (int number = 1; number <= (int)event->player_count; number++) {
        const enum entry_kind *result = results[random_below(chance, ARRAY_LEN(results))];
        enum entry_kind bye = (enum entry_kind)(ENTRY_FULL_BYE + random_below(chance, 3));

        if (event_entry(event, number, round).seat == SEAT_WHITE)
            event_set_result(event, round, number, result[0], result[1]);
        if (number > 2 && random_below(chance, 12) == 0)
            event_set_bye(event, round + 1, (struct bye){number, bye});
    }
}

/* Whoever is passed over is so for a reason, and the story ends with the real opponent. */
static void assert_explained(const struct swiss_field *field, int player_index, int opponent)
{
    struct dutch_reasons reasons;
    bool has_reasons = true;

    ck_assert_int_eq(reasons_find(field, player_index, &reasons), MATCHING_FOUND);
    ck_assert_int_eq(reasons.opponent, opponent);
    for (size_t i = 0; i < reasons.bracket_count; i++)
        for (size_t k = 0; k < reasons.brackets[i].rejection_count; k++)
            has_reasons &= reasons.brackets[i].rejections[k].criterion != CRITERION_NONE;
    ck_assert(has_reasons);
    reasons_free(&reasons);
}

/* False when the round has no pairing. */
static bool agrees_with_brute_force(const struct event *event, int round, int n)
{
    int found[HANDBOOK_MAX_PLAYERS] = {0}, expected[HANDBOOK_MAX_PLAYERS] = {0};
    struct swiss_field field;

    ck_assert(dutch_field_init(&field, event, round));

    bool possible = brute_force_match(&field, expected);
    ck_assert_int_eq(dutch_match(&field, found), possible ? MATCHING_FOUND : MATCHING_NONE);
    if (possible) {
        ck_assert_msg(memcmp(found, expected, sizeof(found)) == 0, "event %d, round %d", n, round);
        assert_explained(&field, n % field.count, found[n % field.count]);
    }
    swiss_field_free(&field);
    return possible;
}

START_TEST(random_events_are_paired_as_by_brute_force)
{
    const event_points *points = point_systems[_i];
    struct random chance = {(uint64_t)_i};
    int paired = 0;

    for (int n = 0; n < EVENTS; n++) {
        int players = 4 + n % (HANDBOOK_MAX_PLAYERS - 3);
        struct event *event = event_of(players, 3 + (int)random_below(&chance, 6));

        event->points = point_system_make(points[0], points[1], points[2]);
        event->baku = _i == 0 && n % 4 == 0;
        for (int round = 1; round <= event->planned_rounds; round++, paired++) {
            bool possible = agrees_with_brute_force(event, round, n);

            ck_assert(pairing_next(event, NULL, 0, NULL) == possible);
            if (!possible)
                break;
            play_round(event, round, &chance);
        }
        event_free(event);
    }
    ck_assert_int_gt(paired, 3 * EVENTS);
}
END_TEST

static const struct {
    const char *colours; /* - is a zero-point bye */
    enum seat wants;
    enum colour_preference preference;
} wishes[] = {
    {"", SEAT_NONE, PREFERENCE_NONE},
    {"-", SEAT_NONE, PREFERENCE_NONE},
    {"W", SEAT_BLACK, PREFERENCE_STRONG},
    {"WB", SEAT_WHITE, PREFERENCE_MILD},
    {"WB-", SEAT_WHITE, PREFERENCE_MILD},
    {"B-B", SEAT_WHITE, PREFERENCE_ABSOLUTE},
    {"WWBB", SEAT_WHITE, PREFERENCE_ABSOLUTE},
    {"WWBWB", SEAT_BLACK, PREFERENCE_STRONG},
    {"WWBWBB", SEAT_WHITE, PREFERENCE_ABSOLUTE},
    {"WWWWBB", SEAT_BLACK, PREFERENCE_ABSOLUTE},
};

START_TEST(colours_make_a_preference)
{
    struct event *event = event_of(8, 9);
    struct swiss_field field;
    int round = 1;

    for (const char *c = wishes[_i].colours; *c; c++, round++) {
        if (*c == '-')
            continue;
        event_pair(event, round, 1, *c == 'W' ? 1 : round + 1, *c == 'W' ? round + 1 : 1);
        event_set_result(event, round, 1, ENTRY_DRAW, ENTRY_DRAW);
    }
    ck_assert(dutch_field_init(&field, event, round));

    const struct swiss_player *first = &field.players[swiss_field_find(&field, 1)];
    ck_assert_msg(first->wants == wishes[_i].wants && first->preference == wishes[_i].preference,
                  "%s", wishes[_i].colours);
    swiss_field_free(&field);
    event_free(event);
}
END_TEST

static const struct {
    enum entry_kind kind;
    bool barred;
    enum float_direction direction;
} unplayed[] = {
    {ENTRY_PAIRING_BYE, true, FLOAT_DOWN}, {ENTRY_FULL_BYE, true, FLOAT_DOWN},
    {ENTRY_HALF_BYE, false, FLOAT_DOWN},   {ENTRY_ZERO_BYE, false, FLOAT_NONE},
    {ENTRY_FORFEIT_WIN, true, FLOAT_DOWN}, {ENTRY_FORFEIT_LOSS, false, FLOAT_NONE},
};

START_TEST(a_round_without_a_game_leaves_its_marks)
{
    struct event *event = event_of(2, 3);
    struct swiss_field field;

    event->points.pairing_bye = 0;
    if (entry_kind_is_bye(unplayed[_i].kind)) {
        event_set_bye(event, 1, (struct bye){1, unplayed[_i].kind});
    } else {
        event_pair(event, 1, 1, 1, 2);
        event_set_result(event, 1, 1, unplayed[_i].kind, ENTRY_FORFEIT_LOSS);
    }
    ck_assert(dutch_field_init(&field, event, 2));
    ck_assert(field.players[0].barred_from_bye == unplayed[_i].barred);
    ck_assert_int_eq(field.players[0].floats[0], unplayed[_i].direction);
    swiss_field_free(&field);
    event_free(event);
}
END_TEST

START_TEST(baku_accelerates_the_first_half_rounded_up_to_even)
{
    static const event_points expected[] = {100, 100, 100, 50, 50, 0};
    struct event *event = event_of(161, 9);

    event->baku = true;
    for (int round = 1; round <= 6; round++) {
        ck_assert_int_eq(event_virtual_points(event, event_player(event, 82), round),
                         expected[round - 1]);
        ck_assert_int_eq(event_virtual_points(event, event_player(event, 83), round), 0);
    }
    event_free(event);
}
END_TEST

/* Round 1 of six is 1-4, 5-2, 3-6, and the first three win. Round 2 is then 2-1, 4-3, 6-5. */
static const struct {
    struct board boards[3];
    const char *rules;
} second_rounds[] = {
    {{{2, 1}, {4, 3}, {6, 5}}, ""},
    {{{1, 2}, {4, 3}, {6, 5}}, "colour;"},
    {{{2, 3}, {4, 1}, {6, 5}}, "order;C1;"},
    {{{1, 3}, {2, 4}, {6, 5}}, "C12;C12;"},
    {{{6, 1}, {2, 4}, {3, 5}}, "C6;C6;order;"},
};

START_TEST(check_names_the_broken_rule)
{
    struct event *event = event_of(6, 5);
    struct round_check check;
    char rules[64] = "";

    ck_assert(pairing_next(event, NULL, 0, NULL));
    for (int number = 1; number <= 3; number++)
        event_set_result(event, 1, number, ENTRY_WIN, ENTRY_LOSS);
    ck_assert(boards_publish(event, 2, second_rounds[_i].boards, 3, ENTRY_PAIRING_BYE));
    ck_assert(check_round(event, 2, &check));
    for (size_t i = 0; i < check.faulty_count; i++)
        snprintf(rules + strlen(rules), sizeof(rules) - strlen(rules), "%s;",
                 check.faulty[i].rule.code);
    ck_assert_str_eq(rules, second_rounds[_i].rules);
    round_check_free(&check);
    event_free(event);
}
END_TEST

void add_dutch_tests(TCase *tc)
{
    tcase_add_loop_test(tc, random_events_are_paired_as_by_brute_force, 0,
                        ARRAY_LEN(point_systems));
    tcase_add_loop_test(tc, colours_make_a_preference, 0, ARRAY_LEN(wishes));
    tcase_add_loop_test(tc, a_round_without_a_game_leaves_its_marks, 0, ARRAY_LEN(unplayed));
    tcase_add_test(tc, baku_accelerates_the_first_half_rounded_up_to_even);
    tcase_add_loop_test(tc, check_names_the_broken_rule, 0, ARRAY_LEN(second_rounds));
}
