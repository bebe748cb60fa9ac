/* Identifying the players of reported games, and dropping duplicates. */
#include "lib/event/reported/reported_games.h"

#include "tests/suites.h"

/* Games stand between bars, each as EVENT;ROUND;WHITE;BLACK, where a player is NAME or NAME#ID. */
static const struct {
    const char *name, *games;
    size_t people, counted;
} reported_sets[] = {
    {"two spellings", "E;1;Ding, Liren;A|E;2;B;Liren Ding", 3, 2},
    {"one id", "E;1;Ding#7;A|E;2;B;Дин Лижэнь#007", 3, 2},
    {"two ids", "E;1;Li Wei#7;A|E;2;B;Li Wei#8", 4, 2},
    {"an id now and then", "E;1;Li Wei#7;A|E;2;B;Li Wei", 3, 2},
    {"a name that fits two ids", "E;1;Li Wei#7;A|E;2;Li Wei#8;A|E;3;Li Wei;A", 4, 3},
    {"two who meet", "E;1;Li Wei;Wei Li", 2, 1},
    {"two who play at one time", "E;1;Li Wei;A|E;1;Wei Li;B", 4, 2},
    {"the same game twice", "E;1;A;B|E;1;a;b", 2, 1},
    {"with and without its board", "E;1.4;A;B|;Round 1;A;B", 2, 1},
    {"a rematch in another round", "E;1;A;B|E;2;A;B", 2, 2},
    {"with the other colours", "E;1;A;B|E;1;B;A", 2, 2},
    {"in another event", "E;1;A;B|F;1;A;B", 2, 2},
    {"in no round", "E;?;A;B|E;?;A;B", 2, 2},
    {"in a match", "E;1.1;A;B|E;1.3;A;B", 2, 2},
    {"a bye is nobody", "E;1;A;BYE", 1, 0},
};

static struct reported_player player_of(struct slice text)
{
    struct reported_player player = {0};

    slice_split(&text, '#', &player.name);
    player.id = text;
    return player;
}

static void add_games(struct reported_games *reported, const char *text)
{
    struct slice rest = slice_of(text), line, white;

    while (slice_split(&rest, '|', &line)) {
        struct game_report report = {
            .outcome.result = RESULT_WHITE_WINS,
            .scoring = scoring_for(NULL, NULL, SLICE("")),
        };

        slice_split(&line, ';', &report.event);
        slice_split(&line, ';', &report.round);
        slice_split(&line, ';', &white);
        report.players[WHITE] = player_of(white);
        report.players[BLACK] = player_of(line);
        ck_assert(reported_games_add(reported, &report));
    }
}

START_TEST(who_is_who_and_which_game_is_which)
{
    struct reported_games reported = {0};

    add_games(&reported, reported_sets[_i].games);
    ck_assert(reported_games_resolve(&reported, NULL, NULL));
    ck_assert_msg(reported.roster.people_count == reported_sets[_i].people &&
                      reported.total == reported_sets[_i].counted,
                  "%s: %zu people, %zu games", reported_sets[_i].name, reported.roster.people_count,
                  reported.total);
    reported_games_free(&reported);
}
END_TEST

START_TEST(games_without_rounds_are_not_kept)
{
    struct reported_games reported = {0};

    for (int i = 0; i < 500; i++)
        add_games(&reported, "E;;A;B|E;;B;C");
    ck_assert_uint_eq(reported.total, 1000);
    ck_assert_uint_eq(reported.game_count, 0);
    ck_assert_uint_eq(reported.totals_count, 3);
    reported_games_free(&reported);
}
END_TEST

void add_reported_games_tests(TCase *tc)
{
    tcase_add_loop_test(tc, who_is_who_and_which_game_is_which, 0, ARRAY_LEN(reported_sets));
    tcase_add_test(tc, games_without_rounds_are_not_kept);
}
