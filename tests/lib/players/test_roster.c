/* Which spellings are one person. */
#include "lib/players/roster.h"
#include "tests/suites.h"

static void note(void *log, const struct finding *finding)
{
    buffer_printf(log, "%s:%zu: %s\n", finding->place.file, finding->place.line,
                  finding_text(finding, &catalogue_english).text);
}

/* Two spellings, seen in lines 1 and 2. */
static const struct {
    const char *first, *first_id, *second, *second_id;
    bool have_met;
    size_t people;
    const char *said;
} pairs[] = {
    {"Ding, Liren", "", "Liren Ding", "", false, 1,
     "in:2: 'Liren Ding' is taken for 'Ding, Liren'\n"},
    {"Ding, Liren", "7", "Дин", "007", false, 1,
     "in:2: 'Дин' is taken for 'Ding, Liren', who has the same id\n"},
    {"Li Wei", "7", "Wei Li", "8", false, 2,
     "in:2: 'Li Wei' and 'Wei Li' are taken for two players: their ids differ\n"},
    {"Li Wei", "", "Wei Li", "", true, 2,
     "in:2: 'Li Wei' and 'Wei Li' are taken for two players: they meet, or play in the same "
     "round\n"},
    {"Ann", "", "Bob", "", false, 2, ""},
};

static int add(struct roster *roster, const char *name, const char *id, size_t line)
{
    struct reported_player player = {slice_of(name), slice_of(id)};

    return roster_add(roster, &player, (struct origin){"in", line}, (struct event_and_year){0});
}

START_TEST(spellings_are_joined_or_kept_apart)
{
    struct roster roster = {0};
    struct buffer log = {0};
    int first = add(&roster, pairs[_i].first, pairs[_i].first_id, 1);
    int second = add(&roster, pairs[_i].second, pairs[_i].second_id, 2);

    if (pairs[_i].have_met)
        roster_keep_apart(&roster, first, second);
    roster_group_similar(&roster);
    roster_identify(&roster, &(struct sink){note, &log});
    ck_assert_uint_eq(roster.people_count, pairs[_i].people);
    ck_assert_str_eq(buffer_string(&log), pairs[_i].said);
    buffer_free(&log);
    roster_free(&roster);
}
END_TEST

void add_roster_tests(TCase *tc)
{
    tcase_add_loop_test(tc, spellings_are_joined_or_kept_apart, 0, ARRAY_LEN(pairs));
}
