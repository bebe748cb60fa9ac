/* Comparing names, and finding a player by one. */
#include "lib/players/lookup.h"
#include "tests/suites.h"

static const struct {
    const char *a, *b;
    bool alike;
} names[] = {
    {"Ding, Liren", "Liren Ding", true},
    {"MÜLLER,  Jörg", "muller jorg", true},
    {"Duda, Jan-Krzysztof", "Jan Krzysztof Duda", true},
    {"Van Foreest, Jorden", "Jorden VanForeest", true},
    {"O’Neill", "O'Neill", true},
    {"Łukasz Søren", "Lukasz Soren", true},
    {"Дёмина Анна", "АННА ДЕМИНА", true},
    {"Бойко", "Боико", false},
    {"Ivanov, A", "Ivanov, Andrei", false},
    {"Ivanova, Anna", "Ivanov, Anna", false},
    {"Engine 1.2", "Engine 2.1", false},
    {"Team 1 12", "Team 11 2", false},
};

START_TEST(like_names)
{
    struct name_keys a = name_keys(slice_of(names[_i].a)), b = name_keys(slice_of(names[_i].b));

    ck_assert_msg(names_alike(&a, &b) == names[_i].alike, "%s, %s", names[_i].a, names[_i].b);
}
END_TEST

static const struct {
    const char *text;
    int number;
    const char *message;
} lookups[] = {
    {"2", 2},
    {"4100018", 3},
    {"anna ivanova", 1},
    {"Petrov", 3},
    {"Ivanova, O.", 2},
    {"Ivanova", 0, "'Ivanova' could be Ivanova, Anna (no. 1) or Ivanova, Olga (no. 2)"},
    {"Petrow, Ivan", 0, "'Petrow, Ivan' is none of the players; did you mean 'Petrov, Ivan'?"},
};

START_TEST(finding_a_player)
{
    static const struct player players[] = {
        {1, .name = "Ivanova, Anna", .id = ""},
        {2, .name = "Ivanova, Olga", .id = ""},
        {3, .name = "Petrov, Ivan", .id = "4100018"},
    };
    struct finding why;
    const struct player *found =
        lookup_one(players, ARRAY_LEN(players), slice_of(lookups[_i].text), &why);

    ck_assert_int_eq(found ? found->number : 0, lookups[_i].number);
    if (!found)
        ck_assert_str_eq(finding_text(&why, &catalogue_english).text, lookups[_i].message);
}
END_TEST

void add_player_lookup_tests(TCase *tc)
{
    tcase_add_loop_test(tc, like_names, 0, ARRAY_LEN(names));
    tcase_add_loop_test(tc, finding_a_player, 0, ARRAY_LEN(lookups));
}
