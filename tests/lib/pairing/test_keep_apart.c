/* Random events with large clubs and families, against a search of all pairings. */
#include "lib/base/random.h"
#include "lib/event_edit/amend.h"
#include "lib/pairing/check.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/swiss/swiss.h"
#include "lib/pairing/systems.h"
#include "tests/suites.h"

enum {
    EVENTS = 60,
    ROUNDS = 5,
    IMPOSSIBLE = 100,
};

static struct event *random_event(struct random *random)
{
    static const char *const clubs[] = {"A", "A", "A", "A", "B", ""};
    static const char *const families[] = {"family=X", "family=Y", "", "", ""};
    struct event *event = event_new();

    for (uint64_t left = 6 + random_below(random, 6); left > 0; left--) {
        struct player *player = event_add_player(event);

        player->club = clubs[random_below(random, ARRAY_LEN(clubs))];
        player->fields = families[random_below(random, ARRAY_LEN(families))];
    }
    event->planned_rounds = ROUNDS;
    event->initial_seat = SEAT_WHITE;
    event->apart[event->apart_count++] = (struct apart_rule){"club", ROUNDS};
    event->apart[event->apart_count++] = (struct apart_rule){"family", ROUNDS};
    return event;
}

static bool are_mates(const struct player *a, const struct player *b)
{
    return (*a->club && a->club == b->club) || (*a->fields && a->fields == b->fields);
}

/* `left` has a bit for each player of the field who is still to be paired. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the round has boards */
static int fewest_meetings(const struct swiss_field *field, uint64_t left, bool has_bye)
{
    if (!left)
        return has_bye ? IMPOSSIBLE : 0;

    int a = bits_pop(&left), fewest = IMPOSSIBLE;
    if (has_bye && !swiss_field_obstacle(field, a, NO_VERTEX))
        fewest = fewest_meetings(field, left, false);
    for (uint64_t others = left; others;) {
        int b = bits_pop(&others);

        if (swiss_field_obstacle(field, a, b))
            continue;

        int count = are_mates(field->players[a].player, field->players[b].player) +
                    fewest_meetings(field, left & ~bit(b), has_bye);
        fewest = MIN(fewest, count);
    }
    return fewest;
}

static int fewest_in_round(const struct event *event, int round)
{
    struct swiss_field field;

    ck_assert(pairing_system_of(event)->swiss->init_field(&field, event, round));

    int fewest = fewest_meetings(&field, bit(field.count) - 1, field.count % 2);
    swiss_field_free(&field);
    return fewest;
}

/* Gives each game a result, and counts those between mates. */
static int play_round(struct event *event, int round, struct random *random)
{
    static const enum entry_kind kinds[] = {ENTRY_WIN, ENTRY_DRAW, ENTRY_LOSS};
    int meetings = 0;

    for (const struct player *p = event->players; p < event->players + event->player_count; p++) {
        struct event_entry entry = event_entry(event, p->number, round);
        uint64_t result = random_below(random, ARRAY_LEN(kinds));

        if (entry.seat != SEAT_WHITE)
            continue;
        meetings += are_mates(p, event_player(event, entry.opponent));
        event_set_result(event, round, p->number, kinds[result], kinds[2 - result]);
    }
    return meetings;
}

START_TEST(the_fewest_mates_meet_and_the_check_agrees)
{
    struct random random = {(uint64_t)_i};
    struct event *event = random_event(&random);

    for (int round = 1; round <= ROUNDS; round++) {
        int fewest = fewest_in_round(event, round);
        size_t groups = event->forbidden_count;
        struct round_check check;

        ck_assert_int_eq(pairing_next(event, NULL, 0, NULL), fewest < IMPOSSIBLE);
        if (fewest >= IMPOSSIBLE) {
            ck_assert_uint_eq(event->forbidden_count, groups);
            break;
        }
        ck_assert(amend_unpair(event, false, NULL));
        ck_assert_uint_eq(event->forbidden_count, groups);
        ck_assert(pairing_next(event, NULL, 0, NULL));
        ck_assert_int_eq(play_round(event, round, &random), fewest);
        ck_assert(check_round(event, round, &check) && round_check_is_clean(&check));
        round_check_free(&check);
    }
    event_free(event);
}
END_TEST

void add_keep_apart_tests(TCase *tc)
{
    tcase_add_loop_test(tc, the_fewest_mates_meet_and_the_check_agrees, 0, EVENTS);
}
