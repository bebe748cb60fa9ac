#include "lib/event_edit/manual_boards.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/past_rounds.h"
#include "lib/pairing/swiss/swiss.h"

struct manual_change {
    struct event *event;
    int round;
    const struct board *boards;
    size_t count;
    const struct swiss_rules *swiss; /* NULL in other systems */
    struct number_list touched;      /* the players with a new opponent, or none */
};

static struct event_entry entry_of(const struct manual_change *r, int number)
{
    return event_entry(r->event, number, r->round);
}

static size_t times_named(const struct manual_change *r, int number)
{
    size_t times = 0;

    for (size_t i = 0; i < r->count; i++)
        times += (size_t)(r->boards[i].white == number) + (r->boards[i].black == number);
    return times;
}

static bool is_free_to_move(const struct manual_change *r, int number, struct finding *why)
{
    struct event_entry entry = entry_of(r, number);

    if (number && times_named(r, number) > 1)
        return legacy_finding_set(why, FINDING_REFUSED_CHANGE, "%s is named twice",
                                  event_label(r->event, number).text);
    if (entry.opponent && entry.kind != ENTRY_PENDING)
        return legacy_finding_set(why, FINDING_REFUSED_CHANGE,
                                  "the game of %s in round %d already has a result",
                                  event_label(r->event, number).text, r->round);
    return true;
}

static bool only_swaps_colours(const struct manual_change *r, struct board board)
{
    return board.black && entry_of(r, board.white).opponent == board.black;
}

static bool may_make(const struct manual_change *r, struct board board, struct finding *why)
{
    if (!is_free_to_move(r, board.white, why) || !is_free_to_move(r, board.black, why))
        return false;
    return pairing_system_of(r->event)->allows_manual_boards || only_swaps_colours(r, board) ||
           legacy_finding_set(why, FINDING_REFUSED_CHANGE,
                              "in a round robin or a knockout, only the colours can be changed");
}

static void seat(struct manual_change *r, int number, struct board board)
{
    if (board.white && board.black)
        event_pair(r->event, r->round, number, board.white, board.black);
    else if (board.white || board.black)
        event_set_bye(r->event, r->round,
                      (struct bye){board.white + board.black, ENTRY_PAIRING_BYE, number});
    r->event->failed |=
        !number_list_add(&r->touched, board.white) || !number_list_add(&r->touched, board.black);
}

static void make_board(struct manual_change *r, struct board board)
{
    struct event_entry a = entry_of(r, board.white), b = entry_of(r, board.black);
    int first = a.opponent && b.opponent ? MIN(a.board, b.board) : (a.opponent ? a : b).board;
    bool a_left_white = a.seat == SEAT_BLACK || b.seat == SEAT_WHITE;

    if (!only_swaps_colours(r, board))
        seat(r, MAX(a.board, b.board),
             a_left_white ? (struct board){a.opponent, b.opponent}
                          : (struct board){b.opponent, a.opponent});
    seat(r, first, board);
    pairing_log_manual_board(r->event, r->round, board);
}

/* Two players who are left with a bye that the arbiter did not ask for meet instead. */
static void join_byes(struct manual_change *r, const struct swiss_field *field)
{
    int waiting = NO_VERTEX;

    for (int i = 0; i < field->count; i++) {
        int number = field->players[i].player->number;
        struct event_entry entry = entry_of(r, number);

        if (entry.kind != ENTRY_PAIRING_BYE || entry.unopposed || times_named(r, number))
            continue;
        if (waiting == NO_VERTEX) {
            waiting = i;
            continue;
        }
        seat(r, MIN(entry.board, entry_of(r, field->players[waiting].player->number).board),
             r->swiss->board(field, waiting, i, past_rounds_initial_colour(r->event)));
        waiting = NO_VERTEX;
    }
}

static void warn_of_new_boards(const struct manual_change *r, const struct swiss_field *field,
                               const struct sink *sink)
{
    int byes = 0;

    for (int i = 0; i < field->count; i++) {
        int number = field->players[i].player->number;
        struct event_entry entry = entry_of(r, number);

        byes += entry.kind == ENTRY_PAIRING_BYE;
        if (entry.seat != SEAT_BLACK && number_list_has(&r->touched, number))
            swiss_warn_of_board(field, (struct board){number, entry.opponent}, sink);
    }
    if (byes > 1)
        legacy_sink_report(sink, SEVERITY_WARNING, FINDING_IRREGULAR_PAIR, (struct place){0},
                           "round %d now has %d pairing byes", r->round, byes);
}

bool manual_boards_set(struct event *event, const struct board *boards, size_t count,
                       const struct sink *sink, struct finding *why)
{
    struct manual_change r = {event, event_paired_rounds(event), boards, count,
                              pairing_system_of(event)->swiss};
    struct swiss_field field = {0};

    for (size_t i = 0; i < count; i++)
        if (!may_make(&r, boards[i], why))
            return false;

    bool has_memory = boards_keep_numbers(event, r.round);
    for (size_t i = 0; has_memory && i < count; i++)
        make_board(&r, boards[i]);
    has_memory =
        has_memory && !event->failed && (!r.swiss || r.swiss->init_field(&field, event, r.round));
    if (has_memory && r.swiss) {
        join_byes(&r, &field);
        warn_of_new_boards(&r, &field, sink);
    }
    swiss_field_free(&field);
    free(r.touched.numbers);
    return (has_memory && boards_keep_numbers(event, r.round)) || finding_out_of_memory(why);
}
