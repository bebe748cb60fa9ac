/* Random events of teams under every system: the schedules keep their promises, and the file keeps
 * all. */
#include <stdio.h>
#include <stdlib.h>

#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/base/random.h"
#include "lib/event_edit/lineups.h"
#include "lib/event_edit/squads.h"
#include "lib/pairing/check.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/team_rules.h"
#include "tests/suites.h"

enum {
    MAX_TEAMS = 10,
    MAX_BOARDS = 15,
    MAX_PLAYERS = 40,
    TRIALS = 12,
};

/* Team t has the players from (t - 1) * squad + 1 on. */
static struct event *event_of_teams(const char *system, int teams, int boards, int squad)
{
    struct event *event = event_new();

    for (int t = 1; t <= teams; t++) {
        struct event_team *team = event_add_team(event);
        char name[64];

        snprintf(name, sizeof(name), "A name that is too long for its columns, number %d", t);
        team->name = event_text(event, name, strlen(name));
        for (int i = 0; i < squad; i++) {
            struct player *player = event_add_player(event);

            player->name = "Somebody";
            number_list_add(&team->players, player->number);
        }
    }
    team_rules_set_board_count(event, boards);
    pairing_system_set(event, pairing_system_named(system));
    return event;
}

struct schedule_counts {
    int meetings[MAX_PLAYERS + 1][MAX_PLAYERS + 1];
    int balance[MAX_PLAYERS + 1]; /* Whites less Blacks */
    int longest_run;              /* of one colour */
};

static struct schedule_counts count_schedule(struct event *event)
{
    struct schedule_counts counts = {0};

    while (pairing_next(event, NULL, 0, NULL))
        continue;
    ck_assert(pairing_is_finished(event));
    for (int player = 1; (size_t)player <= event->player_count; player++) {
        enum seat last = SEAT_NONE;

        for (int round = 1, run = 0; round <= event_paired_rounds(event); round++) {
            struct event_entry entry = event_entry(event, player, round);

            if (!entry.opponent)
                continue;
            counts.meetings[player][entry.opponent]++;
            counts.balance[player] += entry.seat == SEAT_WHITE ? 1 : -1;
            run = entry.seat == last ? run + 1 : 1;
            last = entry.seat;
            counts.longest_run = MAX(counts.longest_run, run);
        }
    }
    return counts;
}

static void assert_meetings(const struct schedule_counts *counts, int teams, int boards, int times,
                            bool by_board)
{
    for (int a = 0; a < teams * boards; a++) {
        ck_assert_int_le(abs(counts->balance[a + 1]), times == 2 ? 0 : 1);
        for (int b = 0; b < teams * boards; b++)
            ck_assert_int_eq(
                counts->meetings[a + 1][b + 1],
                a / boards != b / boards && (!by_board || a % boards == b % boards) ? times : 0);
    }
}

START_TEST(scheveningen_meets_all_of_the_other_team)
{
    for (int cycles = 1; cycles <= 2; cycles++) {
        struct event *event =
            event_of_teams(cycles == 1 ? "scheveningen" : "double-scheveningen", 2, _i, _i);
        struct schedule_counts counts = count_schedule(event);

        assert_meetings(&counts, 2, _i, cycles, false);
        ck_assert_int_le(counts.longest_run, 2);
        event_free(event);
    }
}
END_TEST

START_TEST(schiller_meets_all_but_team_mates)
{
    for (int boards = 1; boards * _i <= MAX_PLAYERS && boards <= 5; boards++) {
        struct event *event = event_of_teams("schiller", _i, boards, boards);
        struct schedule_counts counts = count_schedule(event);

        assert_meetings(&counts, _i, boards, 1, false);
        if (_i == 4)
            ck_assert_int_le(counts.longest_run, 2);
        event_free(event);
    }
}
END_TEST

START_TEST(a_round_robin_meets_board_against_board)
{
    static const char *const patterns[] = {"WBWB", "BWWB", "WWWW", "BWBW"};

    for (int cycles = 1; cycles <= 2; cycles++) {
        struct event *event =
            event_of_teams(cycles == 1 ? "round-robin" : "double-round-robin", _i, 4, 4);

        event->info[INFO_BOARDS] = patterns[_i % 4];

        struct schedule_counts counts = count_schedule(event);
        assert_meetings(&counts, _i, 4, cycles, true);
        event_free(event);
    }
}
END_TEST

static void play_boards(struct event *event, struct match_place place, struct random *random)
{
    static const struct outcome outcomes[] = {
        {RESULT_WHITE_WINS}, {RESULT_DRAW}, {RESULT_BLACK_WINS}, {RESULT_WHITE_WINS, true}};
    const struct number_list *squad = &event_team(event, place.team)->players;
    int boards = team_rules_board_count(event), lineup[MAX_BOARDS];
    size_t sits_out = random_below(random, squad->count);

    for (size_t i = 0; i < (size_t)boards; i++)
        lineup[i] = i && random_below(random, 9) == 0 ? 0 : squad->numbers[i + (i >= sits_out)];
    ck_assert(lineups_set(&(struct lineup_change){event, place}, lineup, (size_t)boards));
    /* An empty board refuses its result. */
    for (int board = 1; board <= boards; board++)
        team_amend_result(event, place, board, outcomes[random_below(random, ARRAY_LEN(outcomes))],
                          NULL);
}

static void play_match(struct event *event, struct match_place place, struct random *random)
{
    event_points all = team_rules_board_count(event) * event->points.win;
    event_points made =
        (event_points)random_below(random, (uint64_t)(all / event->points.draw) + 1) *
        event->points.draw;
    uint64_t kind = random_below(random, 8);

    if (kind == 0)
        ck_assert(
            team_amend_match(event, place, (struct match_outcome){MATCH_FORFEITED, {1, 0}}, NULL));
    else if (kind <= 2)
        ck_assert(team_amend_match(event, place,
                                   (struct match_outcome){MATCH_SCORED, {made, all - made}}, NULL));
    else
        play_boards(event, place, random);
    if (kind % 2)
        event_fixture(event, place.round, match_at_place(event, place))->venue = "The Bell";
    /* Only a drawn match of a knockout takes this. */
    team_amend_advance(event, place.team, NULL);
}

static void assert_same_results(const struct event *a, const struct event *b)
{
    struct team_results *first = team_results_new(a), *second = team_results_new(b);

    for (int team = 1; (size_t)team <= a->team_count; team++) {
        ck_assert_str_eq(event_team_name(a, team), event_team_name(b, team));
        for (int round = 1; round <= first->rounds; round++) {
            struct team_entry x = team_results_entry(first, team, round),
                              y = team_results_entry(second, team, round);

            ck_assert(x.opponent == y.opponent && x.seat == y.seat && x.kind == y.kind &&
                      x.advances == y.advances);
            ck_assert(x.match_points == y.match_points && x.game_points == y.game_points);
        }
    }
    team_results_free(first);
    team_results_free(second);
}

static void assert_same_lines(struct slice text, struct slice again)
{
    struct slice line, other = {0};

    while (slice_split(&text, '\n', &line))
        ck_assert_msg(slice_split(&again, '\n', &other) && slice_equal(line, other), "%.*s\n%.*s",
                      SLICE_ARG(line), SLICE_ARG(other));
}

/* Frees the event, and gives what its file reads as. */
static struct event *through_file(struct event *event)
{
    struct buffer text = {0}, again = {0};

    ck_assert(trf_write(event, &text, NULL));

    struct event *read = trf_read(buffer_slice(&text), NULL);
    ck_assert(read && read->system == event->system && trf_write(read, &again, NULL));
    assert_same_lines(buffer_slice(&text), buffer_slice(&again));
    assert_same_results(event, read);
    buffer_free(&text);
    buffer_free(&again);
    event_free(event);
    return read;
}

static void assert_checks(const struct event *event, int round)
{
    struct team_view view;
    struct round_check check;

    ck_assert(team_view_make(&view, event) && check_round(view.teams, round, &check));
    ck_assert(round_check_is_clean(&check));
    round_check_free(&check);
    team_view_free(&view);
}

static const char *const team_systems[] = {"team-swiss", "round-robin",  "double-round-robin",
                                           "knockout",   "scheveningen", "double-scheveningen",
                                           "schiller"};

static void run_event(const char *system, struct random *random)
{
    int teams = slice_ends(slice_of(system), "scheveningen") ? 2 : 6 + (int)random_below(random, 3);
    int boards = 1 + (int)random_below(random, 3), round = 1;
    struct event *event = event_of_teams(system, teams, boards, boards + 1);

    event->planned_rounds = event->system->count_rounds ? 0 : 3;
    for (; pairing_next(event, NULL, 0, NULL); round++) {
        struct match_place place;

        event = through_file(event);
        for (int number = 1; team_amend_find_number(event, round, number, &place, NULL); number++)
            if (!team_match_is_forfeited(match_at_place(event, place)))
                play_match(event, place, random);
        if (round == 1 && teams > 2 && random_below(random, 2))
            squads_withdraw(event, teams);
        ck_assert(team_amend_settle(event, NULL));
        event = through_file(event);
        assert_checks(event, round);
    }
    ck_assert_msg(pairing_is_finished(event), "%s stops before round %d", system, round);
    event_free(event);
}

START_TEST(every_kind_of_event_comes_back_from_its_file)
{
    struct random random = {20261231 + (uint64_t)_i};

    for (int trial = 0; trial < TRIALS; trial++)
        run_event(team_systems[_i], &random);
}
END_TEST

void add_team_events_tests(TCase *tc)
{
    tcase_add_loop_test(tc, scheveningen_meets_all_of_the_other_team, 1, MAX_BOARDS + 1);
    tcase_add_loop_test(tc, schiller_meets_all_but_team_mates, 2, MAX_TEAMS + 1);
    tcase_add_loop_test(tc, a_round_robin_meets_board_against_board, 2, MAX_TEAMS + 1);
    tcase_add_loop_test(tc, every_kind_of_event_comes_back_from_its_file, 0,
                        ARRAY_LEN(team_systems));
}
