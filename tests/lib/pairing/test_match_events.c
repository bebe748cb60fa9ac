/* Random events in matches, stages and play-offs: the schedules hold, and the file keeps all. */
#include <stdlib.h>

#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/base/random.h"
#include "lib/event_edit/entrants.h"
#include "lib/event_edit/match_amend.h"
#include "lib/event_edit/overwrite_check.h"
#include "lib/pairing/check.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/round_list.h"
#include "lib/standings/play_off_ranking.h"
#include "tests/suites.h"

enum {
    MAX_PLAYERS = 12,
    MAX_GAMES = 4,
    TRIALS = 15,
};

static const char *const systems[] = {"dutch", "round-robin", "double-round-robin", "knockout"};
static const char *const stage_lists[] = {"rapid:2,blitz:2,armageddon", "rapid:4,sudden-death",
                                          "blitz:1,sudden-death"};

static int below(struct random *random, int limit)
{
    return (int)random_below(random, (uint64_t)limit);
}

static struct event *event_of_matches(const char *system, int players, int length)
{
    struct event *event = event_new();

    for (int i = 0; i < players; i++) {
        const char name[] = {(char)('A' + i)};

        event_add_player(event)->name = event_text(event, name, 1);
    }
    event->matches.games = length;
    pairing_system_set(event, pairing_system_named(system));
    return event;
}

START_TEST(in_a_round_robin_all_meet_and_colours_are_even)
{
    for (int length = 1; length <= MAX_GAMES; length++) {
        struct event *event = event_of_matches("round-robin", _i, length);

        while (pairing_next(event, NULL, 0, NULL))
            continue;
        for (int player = 1; player <= _i; player++) {
            int met[MAX_PLAYERS + 1] = {0}, balance = 0;

            for (int round = 1; round <= event_paired_rounds(event); round++) {
                struct match_games match = event_match_games(event, round, player);

                for (int i = 0; i < match.count; i++) {
                    enum colour side = event_game_side(&match.items[i], player);

                    met[match.items[i].players[colour_other(side)]]++;
                    balance += side == WHITE ? 1 : -1;
                    ck_assert(i == 0 || side != event_game_side(&match.items[i - 1], player));
                }
            }
            for (int other = 1; other <= _i; other++)
                ck_assert_int_eq(met[other], other == player ? 0 : length);
            ck_assert_int_le(abs(balance), length % 2);
        }
        event_free(event);
    }
}
END_TEST

static void assert_same_games(const struct event *a, const struct event *b, struct board_place at)
{
    ck_assert_int_eq(board_games_count(a, at), board_games_count(b, at));
    for (int i = 0; i < board_games_count(a, at); i++) {
        struct play_off_game was = board_games_get(a, at, i), is = board_games_get(b, at, i);

        ck_assert_int_eq(was.stage, is.stage);
        ck_assert_mem_eq(&was.game, &is.game, sizeof(was.game));
    }
}

static void fail_on_finding(void *context, const struct finding *finding)
{
    (void)context;
    ck_abort_msg("a finding of code %d in line %zu", finding->code, finding->place.line);
}

static void assert_comes_back(const struct event *event)
{
    struct buffer text = {0};
    int last = event_paired_rounds(event);

    ck_assert(trf_write(event, &text, NULL));

    struct event *again = trf_read(buffer_slice(&text), &(struct sink){fail_on_finding, NULL});
    ck_assert_int_eq(again->planned_rounds, event->planned_rounds);
    ck_assert_int_eq(again->matches.games, event->matches.games);
    ck_assert(match_points_equal(&again->matches.points, &event->matches.points));
    ck_assert_mem_eq(&again->matches.stages, &event->matches.stages, sizeof(struct stages));
    for (int player = 1; (size_t)player <= event->player_count; player++) {
        ck_assert_int_eq(event_score(again, event_player(again, player), last + 1),
                         event_score(event, event_player(event, player), last + 1));
        for (int round = 1; round <= last + 1; round++) {
            assert_same_games(event, again, (struct board_place){round, player});
            ck_assert(event_entry(event, player, round).advances ==
                      event_entry(again, player, round).advances);
        }
    }
    ck_assert(overwrite_check_keeps_all(again, event, NULL));
    event_free(again);
    buffer_free(&text);
}

/* Mostly draws, so that stages are reached. */
static struct outcome random_outcome(struct random *random)
{
    int lot = below(random, 10);

    if (lot < 6)
        return (struct outcome){RESULT_DRAW, false};
    return (struct outcome){result_win_for(lot % 2 ? WHITE : BLACK), below(random, 5) == 0};
}

/* False when the round has no game that is out. */
static bool enter_a_result(struct event *event, int round, struct random *random)
{
    struct round_list list = {event, round, LIST_BY_BOARD};
    struct round_list_line open = {0};
    int length = event->matches.games, own = below(random, 2 * length + 1);

    ck_assert(round_list_fill(&list));
    for (size_t i = list.line_count; i-- > 0;)
        if (list.lines[i].second && event_game_is_out(&list.lines[i].game.game))
            open = list.lines[i];
    for (size_t i = 0; i < list.line_count && !open.board; i++)
        if (!list.lines[i].game_number &&
            round_list_entry(&list, &list.lines[i]).kind == ENTRY_PENDING)
            open = list.lines[i];
    round_list_free(&list);
    if (!open.board)
        return false;

    struct board_number board = {round, open.board};
    if (length > 1 && open.game_number == 1 && !open.game.stage && below(random, 4) == 0)
        ck_assert(
            match_amend_score(event, board, (struct half_points){own, 2 * length - own}, NULL));
    else
        ck_assert(
            match_amend_game(event, board, MAX(open.game_number, 1), random_outcome(random), NULL));
    return true;
}

static void play_round(struct event *event, int round, struct random *random)
{
    while (enter_a_result(event, round, random))
        if (below(random, 8) == 0)
            assert_comes_back(event);
    assert_comes_back(event);
}

static void assert_pairing_is_clean(const struct event *event)
{
    for (int round = 1; round <= event_paired_rounds(event); round++) {
        struct round_check check;

        ck_assert(check_round(event, round, &check));
        ck_assert(round_check_is_clean(&check));
        round_check_free(&check);
    }
}

/* The first players who are level, by taking whoever the play-off accepts. */
static int find_level_players(struct event *event, int players[3])
{
    for (players[0] = 1; (size_t)players[0] < event->player_count; players[0]++) {
        int count = 1;

        for (int other = players[0] + 1; (size_t)other <= event->player_count && count < 3;
             other++) {
            players[count] = other;
            count += match_amend_add_play_off(event, players, (size_t)count + 1, NULL);
            match_amend_remove_play_offs(event, true, NULL);
        }
        if (count > 1)
            return count;
    }
    return 0;
}

static void play_for_places(struct event *event, struct random *random)
{
    int players[3], count = find_level_players(event, players);
    int round = event_paired_rounds(event) + 1;
    struct ranking_rules rules = {0};

    if (count == 0)
        return;
    ck_assert(match_amend_add_play_off(event, players, (size_t)count, NULL));
    play_round(event, round, random);
    ck_assert(tiebreak_list_parse(SLICE("BH,SB"), &rules.tiebreaks, NULL));

    struct play_off_places places =
        play_off_places(event_play_off(event, round, players[0]), &event->matches.stages);
    struct crosstable *crosstable = crosstable_of_event(event, 0);
    struct ranking *ranking = ranking_new(crosstable, &rules, NULL);
    ck_assert(play_off_ranking_apply(ranking, event, NULL));
    ck_assert(count > 2 || places.ahead[0] != places.ahead[1]);
    for (int i = 0; i < count; i++)
        for (int k = 0; k < count; k++)
            if (places.ahead[i] < places.ahead[k])
                ck_assert_int_lt(ranking->placings[ranking_position(ranking, players[i] - 1)].rank,
                                 ranking->placings[ranking_position(ranking, players[k] - 1)].rank);
    ranking_free(ranking);
    crosstable_free(crosstable);
}

static void run_event(const char *system, struct random *random)
{
    bool is_swiss = pairing_system_named(system)->pairs_by_score;
    int players = is_swiss ? 9 + below(random, 4) : 3 + below(random, 4);
    struct event *event = event_of_matches(system, players, 1 + below(random, MAX_GAMES));
    const char *stages = stage_lists[below(random, ARRAY_LEN(stage_lists))];

    ck_assert(stages_parse(slice_of(stages), &event->matches.stages, NULL));
    if (event->matches.games > 1 && below(random, 2))
        ck_assert(match_points_parse(SLICE("3,1,0"), &event->matches.points));
    if (is_swiss) {
        event->planned_rounds = 4;
        ck_assert(entrants_book_bye(event, 1 + below(random, players), 3, ENTRY_HALF_BYE, NULL));
    }
    for (int round = 1; !pairing_is_finished(event); round++) {
        ck_assert(pairing_next(event, NULL, 0, NULL));
        play_round(event, round, random);
        if (round == 2 && !pairing_system_of(event)->eliminates && below(random, 2))
            entrants_withdraw(event, 1 + below(random, players));
    }
    assert_pairing_is_clean(event);
    play_for_places(event, random);
    event_free(event);
}

START_TEST(every_kind_of_event_comes_back_from_its_file)
{
    struct random random = {20261231 + (uint64_t)_i};

    for (int trial = 0; trial < TRIALS; trial++)
        run_event(systems[_i], &random);
}
END_TEST

void add_match_events_tests(TCase *tc)
{
    tcase_add_loop_test(tc, in_a_round_robin_all_meet_and_colours_are_even, 2, MAX_PLAYERS + 1);
    tcase_add_loop_test(tc, every_kind_of_event_comes_back_from_its_file, 0, ARRAY_LEN(systems));
}
