#include "lib/event_edit/manual_boards.h"
#include "lib/event/board_numbers.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/past_rounds.h"
#include "lib/pairing/swiss/swiss.h"

MESSAGE(MSG_MANUAL_NAMED_TWICE, "{player} is named twice");
MESSAGE(MSG_MANUAL_HAS_RESULT, "the game of {player} in round {round} already has a result");
MESSAGE(MSG_MANUAL_ONLY_COLOURS, "in a round robin or a knockout, only the colours can be changed");
PLURAL_MESSAGE(MSG_MANUAL_SEVERAL_BYES, "round {round} now has {count} pairing bye",
               "round {round} now has {count} pairing byes");

struct manual_change {
    struct event *event;
    int round;
    const struct board *boards;
    size_t count;
    const struct swiss_rules *swiss; /* NULL in other systems */
    struct number_list touched;      /* the players with a new opponent, or none */
};

static struct event_entry entry_of(const struct manual_change *change, int number)
{
    return event_entry(change->event, number, change->round);
}

static size_t times_named(const struct manual_change *change, int number)
{
    size_t times = 0;

    for (size_t i = 0; i < change->count; i++)
        times += (size_t)(change->boards[i].white == number) + (change->boards[i].black == number);
    return times;
}

static bool is_free_to_move(const struct manual_change *change, int number, struct finding *why)
{
    struct event_entry entry = entry_of(change, number);

    if (number && times_named(change, number) > 1)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_MANUAL_NAMED_TWICE,
                           PLAYER_LABEL(change->event, number));
    if (entry.has_results)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_MANUAL_HAS_RESULT,
                           PLAYER_LABEL(change->event, number), change->round);
    return true;
}

static bool only_swaps_colours(const struct manual_change *change, struct board board)
{
    return board.black && entry_of(change, board.white).opponent == board.black;
}

static bool may_make(const struct manual_change *change, struct board board, struct finding *why)
{
    if (!is_free_to_move(change, board.white, why) || !is_free_to_move(change, board.black, why))
        return false;
    return pairing_system_of(change->event)->allows_manual_boards ||
           only_swaps_colours(change, board) ||
           finding_set(why, FINDING_REFUSED_CHANGE, MSG_MANUAL_ONLY_COLOURS);
}

static void enter_board(struct manual_change *change, int number, struct board board)
{
    if (board.white && board.black)
        event_pair(change->event, change->round, number, board.white, board.black);
    else if (board.white || board.black)
        event_set_bye(change->event, change->round,
                      (struct bye){board.white + board.black, ENTRY_PAIRING_BYE, number});
    change->event->failed |= !number_list_add(&change->touched, board.white) ||
                             !number_list_add(&change->touched, board.black);
}

static void make_board(struct manual_change *change, struct board board)
{
    struct event_entry a = entry_of(change, board.white), b = entry_of(change, board.black);
    int first = a.opponent && b.opponent ? MIN(a.board, b.board) : (a.opponent ? a : b).board;
    bool a_left_white = a.seat == SEAT_BLACK || b.seat == SEAT_WHITE;

    if (!only_swaps_colours(change, board))
        enter_board(change, MAX(a.board, b.board),
                    a_left_white ? (struct board){a.opponent, b.opponent}
                                 : (struct board){b.opponent, a.opponent});
    enter_board(change, first, board);
    pairing_log_manual_board(change->event, change->round, board);
}

/* Two players who are left with a bye that the arbiter did not ask for meet instead. */
static void join_byes(struct manual_change *change, const struct swiss_field *field)
{
    int waiting = NO_VERTEX;

    for (int i = 0; i < field->count; i++) {
        int number = field->players[i].player->number;
        struct event_entry entry = entry_of(change, number);

        if (entry.kind != ENTRY_PAIRING_BYE || entry.unopposed || times_named(change, number))
            continue;
        if (waiting == NO_VERTEX) {
            waiting = i;
            continue;
        }
        enter_board(
            change,
            MIN(entry.board, entry_of(change, field->players[waiting].player->number).board),
            change->swiss->board(field, waiting, i, past_rounds_initial_colour(change->event)));
        waiting = NO_VERTEX;
    }
}

static void warn_of_new_boards(const struct manual_change *change, const struct swiss_field *field,
                               const struct sink *sink)
{
    int byes = 0;

    for (int i = 0; i < field->count; i++) {
        int number = field->players[i].player->number;
        struct event_entry entry = entry_of(change, number);

        byes += entry.kind == ENTRY_PAIRING_BYE;
        if (entry.seat != SEAT_BLACK && number_list_has(&change->touched, number))
            swiss_warn_of_board(field, (struct board){number, entry.opponent}, sink);
    }
    if (byes > 1)
        sink_report(sink, SEVERITY_WARNING, FINDING_IRREGULAR_PAIR, (struct place){0},
                    MSG_MANUAL_SEVERAL_BYES, change->round, byes);
}

bool manual_boards_set(struct event *event, const struct board *boards, size_t count,
                       const struct sink *sink, struct finding *why)
{
    struct manual_change change = {event, pairing_present_round(event), boards, count,
                                   pairing_system_of(event)->swiss};
    struct swiss_field field = {0};

    for (size_t i = 0; i < count; i++)
        if (!may_make(&change, boards[i], why))
            return false;

    bool has_memory = boards_keep_numbers(event, change.round);
    for (size_t i = 0; has_memory && i < count; i++)
        make_board(&change, boards[i]);
    has_memory = has_memory && !event->failed &&
                 (!change.swiss || change.swiss->init_field(&field, event, change.round));
    if (has_memory && change.swiss) {
        join_byes(&change, &field);
        warn_of_new_boards(&change, &field, sink);
    }
    swiss_field_free(&field);
    free(change.touched.numbers);
    return (has_memory && boards_keep_numbers(event, change.round) &&
            board_numbers_move_to_fixed(event, change.round)) ||
           finding_out_of_memory(why);
}
