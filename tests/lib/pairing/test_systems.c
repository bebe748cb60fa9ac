/* The table of pairing systems, and what every row of it must do. */
#include "lib/base/array.h"
#include "lib/pairing/check.h"
#include "lib/pairing/event_type.h"
#include "lib/pairing/explain.h"
#include "lib/pairing/pairing.h"
#include "tests/suites.h"

enum {
    PLAYERS = 7,
    ANNOUNCED_ROUNDS = 3,
};

static const char *const names[] = {
#define SYSTEM(name, system, pairs, ranks) name,
#include "lib/pairing/systems.def"
#undef SYSTEM
};

static const struct {
    const char *code, *type;
    const char *system; /* NULL for none */
    bool baku, individual;
} descriptions[] = {
    {"", "", NULL},
    {"FIDE_DUTCH_BAKU", "", "dutch", true, true},
    {"FIDE_DUTCH_2017", "Round robin", "dutch", false, true},
    {"", "Individual: Swiss-System", "dutch"},
    {"", "Double round robin", "double-round-robin"},
    {"UNHEARD_OF", "Knock-out", "knockout"},
    {"BERGER_TEAM_ROUNDROBIN", "", "round-robin"},
    {"FIDE_TEAM_TYPEA_MP_GP", "", "swiss"},
    {"FIDE_DUBOV_BAKU", "", "swiss", true},
};

START_TEST(system_is_inferred_from_code_or_words)
{
    struct event *event = event_new();

    event->info[INFO_TYPE_CODE] = descriptions[_i].code;
    event->info[INFO_TYPE] = descriptions[_i].type;
    event_type_infer(event);
    ck_assert_ptr_eq(event->system, pairing_system_named(descriptions[_i].system));
    ck_assert_int_eq(event->baku, descriptions[_i].baku);
    ck_assert_int_eq(event->individual, descriptions[_i].individual);
    event_free(event);
}
END_TEST

START_TEST(each_code_leads_to_its_row_and_is_kept)
{
    const struct pairing_system *system = pairing_system_named(names[_i]);
    struct event *event = event_new();

    if (system->for_teams)
        event_add_team(event);
    pairing_system_set(event, system);
    ck_assert_ptr_eq(pairing_system_with_code(event->info[INFO_TYPE_CODE]), system);
    for (size_t i = 0; i < PAIRING_MAX_TRF_CODES && system->trf_codes[i]; i++) {
        event->info[INFO_TYPE_CODE] = system->trf_codes[i];
        event_type_infer(event);
        ck_assert_ptr_eq(event->system, system);
        pairing_system_set(event, system);
        ck_assert(slice_starts(slice_of(event->info[INFO_TYPE_CODE]), system->trf_codes[i]));
    }
    event_free(event);
}
END_TEST

START_TEST(row_has_the_functions_that_its_traits_need)
{
    const struct pairing_system *system = pairing_system_named(names[_i]);

    ck_assert(system->explain);
    ck_assert(!system->pair == !system->check);
    ck_assert(system->eliminates == (system->bracket_occupant != NULL));
    ck_assert(system->count_rounds || !(system->eliminates || system->cycles));
}
END_TEST

START_TEST(names_offered_for_pairing_can_pair)
{
    struct slice rest = slice_of(PAIRING_SYSTEMS_TO_PAIR), name;
    size_t offered = 0, able = 0;

    while (slice_split(&rest, '|', &name))
        offered++;
    for (size_t i = 0; i < ARRAY_LEN(names); i++)
        able += pairing_system_named(names[i])->pair != NULL;
    ck_assert_uint_eq(offered, able);
}
END_TEST

static struct event *event_under(const char *name)
{
    const struct pairing_system *system = pairing_system_named(name);
    struct event *event = event_new();

    for (int i = 0; i < PLAYERS; i++)
        event_add_player(event);
    pairing_system_set(event, system);
    event->planned_rounds = system->count_rounds ? 0 : ANNOUNCED_ROUNDS;
    return event;
}

static void let_white_win(struct event *event, int round)
{
    for (int number = 1; number <= PLAYERS; number++)
        if (event_entry(event, number, round).seat == SEAT_WHITE)
            event_set_result(event, round, number, ENTRY_WIN, ENTRY_LOSS);
}

struct items_seen {
    size_t count;
    enum explanation_kind first, last;
};

static void see_item(void *context, const struct explanation_item *item)
{
    struct items_seen *seen = context;

    ck_assert_int_ne(item->kind, EXPLAIN_WARNING);
    if (seen->count++ == 0)
        seen->first = item->kind;
    seen->last = item->kind;
}

/* A heading, at least one reason, a break and the outcome. */
static void assert_explained(const struct event *event, int round, int number)
{
    struct items_seen seen = {0};
    const struct explanation explanation = {event, round, event_player(event, number), see_item,
                                            &seen};

    ck_assert(explain_pairing(&explanation));
    ck_assert_uint_ge(seen.count, 4);
    ck_assert_int_eq(seen.first, EXPLAIN_HEADING);
    ck_assert_int_eq(seen.last, EXPLAIN_OUTCOME);
}

START_TEST(system_checks_and_explains_its_own_rounds)
{
    struct event *event = event_under(names[_i]);
    bool can_pair = event->system->pair && !event->system->for_teams;
    struct round_check check;

    for (int round = 1; pairing_next(event, NULL, 0, NULL); round++) {
        let_white_win(event, round);
        ck_assert(check_round(event, round, &check));
        ck_assert_msg(round_check_is_clean(&check), "%s, round %d", names[_i], round);
        round_check_free(&check);
        for (int number = 1; number <= PLAYERS; number++)
            assert_explained(event, round, number);
    }
    ck_assert_int_eq(pairing_knows_system(event, NULL), can_pair);
    ck_assert_int_eq(pairing_is_finished(event), can_pair);
    event_free(event);
}
END_TEST

START_TEST(only_a_system_that_needs_results_waits_for_them)
{
    struct event *event = event_under(names[_i]);
    bool has_first_round = pairing_next(event, NULL, 0, NULL);

    ck_assert_int_eq(pairing_next(event, NULL, 0, NULL),
                     has_first_round && !event->system->needs_results);
    event_free(event);
}
END_TEST

static const struct {
    const char *from, *to;
    bool can;
} changes[] = {
    {"swiss", "dutch", true},
    {"round-robin", "double-round-robin", true},
    {"round-robin", "dutch", false},
    {"dutch", "knockout", false},
};

START_TEST(only_a_like_system_takes_over_an_event)
{
    struct event *event = event_under(changes[_i].from);

    ck_assert_int_eq(pairing_system_can_take_over(event, pairing_system_named(changes[_i].to)),
                     changes[_i].can);
    event_free(event);
}
END_TEST

void add_systems_tests(TCase *tc)
{
    tcase_add_loop_test(tc, system_is_inferred_from_code_or_words, 0, ARRAY_LEN(descriptions));
    tcase_add_loop_test(tc, each_code_leads_to_its_row_and_is_kept, 0, ARRAY_LEN(names));
    tcase_add_loop_test(tc, row_has_the_functions_that_its_traits_need, 0, ARRAY_LEN(names));
    tcase_add_test(tc, names_offered_for_pairing_can_pair);
    tcase_add_loop_test(tc, system_checks_and_explains_its_own_rounds, 0, ARRAY_LEN(names));
    tcase_add_loop_test(tc, only_a_system_that_needs_results_waits_for_them, 0, ARRAY_LEN(names));
    tcase_add_loop_test(tc, only_a_like_system_takes_over_an_event, 0, ARRAY_LEN(changes));
}
