/*
 * Teams in which everybody meets all who are not team-mates: a cycle of the Berger table for each
 * board. No published table is known. The first-named team has White on every board.
 */
#include "lib/base/array.h"
#include "lib/pairing/check.h"
#include "lib/pairing/explain.h"
#include "lib/pairing/round_robin/berger.h"
#include "lib/pairing/team_rules.h"

MESSAGE(MSG_SCHILLER_CAPTION, "Schiller");
MESSAGE(MSG_SCHILLER_FAULT, "is not in the Schiller table");
MESSAGE(MSG_SCHILLER_EXPLANATION,
        "The teams follow the Berger table once for each board, and the players move on a board "
        "with each cycle.");

static int count_rounds(const struct event *event)
{
    return berger_cycle_length(event) * team_rules_board_count(event);
}

/*
 * Every second cycle has the colours reversed. The others exchange their last two rounds, so that
 * no colour comes three times running.
 */
static size_t make_matches(const struct event *event, int round, struct board *boards)
{
    int length = berger_cycle_length(event), row = (round - 1) % length;
    bool is_reversed = (round - 1) / length % 2 == 1;

    if (!is_reversed && length >= 3 && row >= length - 2)
        row = 2 * length - 3 - row;
    return berger_row(event, row, is_reversed, boards);
}

/* In cycle k, player i of the team with the lower number meets player i + k of the other. */
static struct board_seats seat_board(const struct event *event, int round, struct board match,
                                     int board)
{
    int cycle = (round - 1) / MAX(berger_cycle_length(event), 1);
    int moved = (board + cycle) % MAX(team_rules_board_count(event), 1);

    if (match.white < match.black)
        return (struct board_seats){{board, moved}, WHITE};
    return (struct board_seats){{moved, board}, WHITE};
}

static bool pair(struct round_pairing *pairing)
{
    pairing->count = make_matches(pairing->event, pairing->round, pairing->boards);
    return true;
}

static bool check(const struct event *event, int round, struct round_check *out)
{
    static const struct board_comparison comparison = {.rule = {"table", MSG_SCHILLER_FAULT}};

    out->missing_count = make_matches(event, round, out->missing);
    return check_compare_boards(event, round, &comparison, out);
}

static bool explain(const struct explanation *explanation)
{
    explain_say(explanation, EXPLAIN_SENTENCE, MSG_SCHILLER_EXPLANATION);
    return true;
}

const struct pairing_system schiller_system = {
    .trf_codes = {"FIDE_SCHILLER"},
    .allows_rematch = true,
    .for_teams = true,
    .ranks_by_game_points = true,
    .cycles = 1,
    .caption = MSG_SCHILLER_CAPTION,
    .count_rounds = count_rounds,
    .pair = pair,
    .check = check,
    .explain = explain,
    .seat_board = seat_board,
};
