/*
 * Two teams, in which everybody meets all of the other team. FIDE has fixed no tables; these are
 * Otto Milvang's. The first team is named first in every round, and its players keep their boards.
 */
#include "lib/base/array.h"
#include "lib/pairing/check.h"
#include "lib/pairing/explain.h"
#include "lib/pairing/team_rules.h"

MESSAGE(MSG_SCHEVENINGEN_CAPTION, "Scheveningen");
MESSAGE(MSG_SCHEVENINGEN_FAULT, "is not in the Scheveningen table");
MESSAGE(MSG_SCHEVENINGEN_TWO_TEAMS, "a Scheveningen event has exactly two teams");
MESSAGE(MSG_SCHEVENINGEN_EXPLANATION,
        "The two teams meet in every round, and a table gives the boards and the colours.");

static int count_rounds(const struct event *event)
{
    return team_rules_board_count(event) * event->system->cycles;
}

static const struct message_code *objection(const struct event *event)
{
    return event->team_count == 2 ? NULL : MSG_SCHEVENINGEN_TWO_TEAMS;
}

/* Here `round` counts from 0. */
static struct board_seats seats_in_odd_table(int size, int round, int board)
{
    bool is_low = (board + (round + 1) / 2) % size <= size / 2;

    return (struct board_seats){{board, (round + board) % size},
                                is_low == (round % 2 == 0) ? WHITE : BLACK};
}

static struct board_seats seats_in_even_table(int size, int round, int board)
{
    int half = size / 2;
    bool follows_top = board < half || (half % 2 == 1 && (round == half - 1 || round == half));
    int opponent = (round + board) % half + ((round >= half) != (board >= half) ? half : 0);

    return (struct board_seats){{board, opponent}, follows_top == (round % 2 == 0) ? WHITE : BLACK};
}

/* A second cycle repeats the rounds backwards, with the colours reversed. */
static struct board_seats seat_board(const struct event *event, int round, struct board match,
                                     int board)
{
    int size = MAX(team_rules_board_count(event), 1), row = (round - 1) % size;
    bool is_return = (round - 1) / size % 2 == 1;
    struct board_seats seats = (size % 2 ? seats_in_odd_table : seats_in_even_table)(
        size, is_return ? size - 1 - row : row, board % size);

    if (is_return != (match.white > match.black))
        seats.first_team = colour_other(seats.first_team);
    if (match.white > match.black)
        return (struct board_seats){{seats.places[BLACK], seats.places[WHITE]}, seats.first_team};
    return seats;
}

static size_t make_match(const struct event *event, struct board *boards)
{
    boards[0] = (struct board){event->players[0].number, event->players[1].number};
    return 1;
}

static bool pair(struct round_pairing *pairing)
{
    pairing->count = make_match(pairing->event, pairing->boards);
    return true;
}

static bool check(const struct event *event, int round, struct round_check *out)
{
    static const struct board_comparison comparison = {.rule = {"table", MSG_SCHEVENINGEN_FAULT},
                                                       .ignores_colours = true};

    out->missing_count = make_match(event, out->missing);
    return check_compare_boards(event, round, &comparison, out);
}

static bool explain(const struct explanation *explanation)
{
    explain_say(explanation, EXPLAIN_SENTENCE, MSG_SCHEVENINGEN_EXPLANATION);
    return true;
}

#define SCHEVENINGEN                                                                 \
    .allows_rematch = true, .for_teams = true, .ranks_by_game_points = true,         \
    .caption = MSG_SCHEVENINGEN_CAPTION, .count_rounds = count_rounds, .pair = pair, \
    .check = check, .explain = explain, .seat_board = seat_board, .objection = objection

const struct pairing_system scheveningen_system = {
    .trf_codes = {"FIDE_SCHEVENINGEN"},
    .cycles = 1,
    SCHEVENINGEN,
};

const struct pairing_system double_scheveningen_system = {
    .trf_codes = {"FIDE_DOUBLESCHEVENINGEN"},
    .cycles = 2,
    SCHEVENINGEN,
};
