/* Round robins against the Handbook's Berger tables. */
#include "lib/base/buffer.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/round_robin/berger.h"
#include "tests/suites.h"

enum {
    MAX_PLAYERS = 33
};

static struct event *event_of(int players, const char *system, const char *code)
{
    struct event *event = event_new();

    for (int i = 0; i < players; i++)
        event_add_player(event);
    event->system = pairing_system_named(system);
    event->info[INFO_TYPE_CODE] = code;
    return event;
}

static const struct {
    int players;
    const char *system;
    const char *code, *table;
} tables[] = {
    {2, "round-robin", "", "1-2 / "},
    {3, "round-robin", "", "2-3 1-0 / 1-2 3-0 / 3-1 2-0 / "},
    {6, "round-robin", "",
     "1-6 2-5 3-4 / 6-4 5-3 1-2 / 2-6 3-1 4-5 / 6-5 1-4 2-3 / 3-6 4-2 5-1 / "},
    {4, "double-round-robin", "BERGER_DOUBLEROUNDROBIN",
     "1-4 2-3 / 4-3 1-2 / 2-4 3-1 / 4-1 3-2 / 3-4 2-1 / 4-2 1-3 / "},
    {4, "double-round-robin", "FIDE_DOUBLEROUNDROBIN",
     "1-4 2-3 / 2-4 3-1 / 4-3 1-2 / 4-1 3-2 / 3-4 2-1 / 4-2 1-3 / "},
};

START_TEST(berger_table_is_the_handbooks)
{
    struct event *event = event_of(tables[_i].players, tables[_i].system, tables[_i].code);
    struct board boards[MAX_PLAYERS];
    struct buffer text = {0};

    for (int round = 1; round <= pairing_total_rounds(event); round++) {
        for (size_t i = 0, count = berger_boards(event, round, boards); i < count; i++)
            buffer_printf(&text, "%d-%d ", boards[i].white, boards[i].black);
        buffer_add_string(&text, "/ ");
    }
    ck_assert_str_eq(buffer_string(&text), tables[_i].table);
    buffer_free(&text);
    event_free(event);
}
END_TEST

START_TEST(double_round_robin_gives_everybody_each_opponent_with_each_colour)
{
    struct event *event = event_of(_i, "double-round-robin", "FIDE_DOUBLEROUNDROBIN");
    int met[MAX_PLAYERS + 1][MAX_PLAYERS + 1] = {{0}}, wrong = 0;
    struct board boards[MAX_PLAYERS];

    for (int round = 1; round <= pairing_total_rounds(event); round++)
        for (size_t i = 0, count = berger_boards(event, round, boards); i < count; i++)
            met[boards[i].white][boards[i].black]++;
    for (int white = 1; white <= _i; white++)
        for (int black = 1; black <= _i; black++)
            wrong += met[white][black] != (white != black);
    ck_assert_int_eq(wrong, 0);
    event_free(event);
}
END_TEST

void add_berger_tests(TCase *tc)
{
    tcase_add_loop_test(tc, berger_table_is_the_handbooks, 0, ARRAY_LEN(tables));
    tcase_add_loop_test(tc, double_round_robin_gives_everybody_each_opponent_with_each_colour, 2,
                        14);
}
