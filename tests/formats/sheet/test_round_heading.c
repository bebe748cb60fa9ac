/* The round in a title, and in a file's name. */
#include "formats/sheet/round_heading.h"
#include "tests/suites.h"

static const struct {
    const char *text;
    int round, day;
} headings[] = {
    {"Round 3", 3, 0},
    {"ROUND 12:", 12, 0},
    {"Round 3 on 2026/08/09 at 14:30", 3, 9},
    {"Round 3 on 08/09/2026", 3, 0},
    {"Round 3 - 14:30", 3, 0},
    {"Round 3 of 7", 3, 0},
    {"Rd. 3", 3, 0},
    {"R3", 3, 0},
    {"## Round #3", 3, 0},
    {"Round three", 3, 0},
    {"3rd round", 3, 0},
    {"Fourth round pairings", 4, 0},
    {"5th Spring Open 2026 – Round 3 results", 3, 0},
    {"Round robin, round 2", 2, 0},
    {"3. Runde am 2026/08/09 um 14:30", 3, 9},
    {"3. Runde 14 Uhr", 3, 0},
    {"Runde 3/7", 3, 0},
    {"Paarungen der zweiten Runde", 2, 0},
    {"1ère ronde", 1, 0},
    {"Ronde n°3 le 2026/08/09 à 14:30", 3, 9},
    {"Ronde IV", 4, 0},
    {"3. Ronda el 2026/08/09 a las 14:30", 3, 9},
    {"3ª Rodada", 3, 0},
    {"Tercera ronda", 3, 0},
    {"3-й тур", 3, 0},
    {"3 тур 8 августа", 3, 0},
    {"Тур № 3, 25.08.2026", 3, 25},
    {"3. Тур 2026/08/09 в 14:30", 3, 9},
    {"Результаты 3-го тура", 3, 0},
    {"Четвёртый тур", 4, 0},

    {"3", 0, 0},
    {"Final round", 0, 0},
    {"Round 1.2", 0, 0},
    {"Round 1-3", 0, 0},
    {"Round 1 - 3", 0, 0},
    {"Round 1 and 2", 0, 0},
    {"Round 1 to round 5", 0, 0},
    {"Rounds 1 to 3", 0, 0},
    {"Results after round 3", 0, 0},
    {"5-round Swiss", 0, 0},
    {"A 9 round open", 0, 0},
    {"7 Runden", 0, 0},
    {"3rd Round Robin", 0, 0},
    {"Grand Tour 2026", 0, 0},
    {"Round 2147483647", 0, 0},
    {"", 0, 0},
};

START_TEST(a_heading_gives_its_round)
{
    struct round_heading heading = round_heading_read(slice_of(headings[_i].text));

    ck_assert_msg(heading.round == headings[_i].round && heading.day.day == headings[_i].day,
                  "%s: round %d, day %d", headings[_i].text, heading.round, heading.day.day);
}
END_TEST

START_TEST(a_file_name_gives_its_round)
{
    ck_assert_int_eq(round_in_file_name(SLICE("r1/open2026_r3.tsv")), 3);
    ck_assert_int_eq(round_in_file_name(SLICE("open_r6_finished.tsv.gz")), 6);
    ck_assert_int_eq(round_in_file_name(SLICE("Runde 04.csv")), 4);
    ck_assert_int_eq(round_in_file_name(SLICE("round3/pairings.tsv")), 0);
    ck_assert_int_eq(round_in_file_name(SLICE("winter3.tsv")), 0);
    ck_assert_int_eq(round_in_file_name(SLICE("round1-2.tsv")), 0);
    ck_assert_int_eq(round_in_file_name(slice_of(NULL)), 0);
}
END_TEST

void add_round_heading_tests(TCase *tc)
{
    tcase_add_loop_test(tc, a_heading_gives_its_round, 0, ARRAY_LEN(headings));
    tcase_add_test(tc, a_file_name_gives_its_round);
}
