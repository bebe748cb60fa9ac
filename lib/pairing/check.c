#include "lib/pairing/check.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/past_rounds.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_CHECK_FAULT_WITH_DETAIL, "{fault}: {detail}");
MESSAGE(MSG_CHECK_BOARD, "board {board}");
MESSAGE(MSG_CHECK_BOARD_WITH_RULE, "board {board} ({rule})");
MESSAGE(MSG_CHECK_MORE_BOARDS, " and {more} more");

enum {
    MAX_BOARDS_NAMED = 8
};

struct round_checker {
    const struct event *event;
    int round;
    const struct board_comparison *how;
    bool *confirmed; /* by the index of the player, whose board is as it should be */
};

static size_t index_of(const struct round_checker *c, int number)
{
    return (size_t)(event_player(c->event, number) - c->event->players);
}

/* Colours count where the event records them and the system, not a lot, decides them. */
static bool colours_count(const struct round_checker *c, struct board board)
{
    const struct board_comparison *how = c->how;

    return event_entry(c->event, board.white, c->round).seat && !how->ignores_colours &&
           !(how->colours_are_free && how->colours_are_free(how->context, board));
}

static bool is_in_event(const struct round_checker *c, struct board board)
{
    struct event_entry entry =
        past_rounds_entry(c->event, event_player(c->event, board.white), c->round);

    return entry.opponent == board.black &&
           (!board.black || entry.seat == SEAT_WHITE || !colours_count(c, board));
}

static void remove_confirmed(const struct round_checker *c, struct round_check *check)
{
    size_t kept = 0;

    for (size_t i = 0; i < check->missing_count; i++) {
        struct board board = check->missing[i];
        size_t white = index_of(c, board.white);
        size_t black = board.black ? index_of(c, board.black) : white;

        c->confirmed[white] = c->confirmed[black] = is_in_event(c, board);
        if (!c->confirmed[white])
            check->missing[kept++] = board;
    }
    check->missing_count = kept;
}

static bool list_faulty(const struct round_checker *c, struct round_check *check)
{
    const struct board_comparison *how = c->how;
    size_t count;
    struct board *boards = event_boards(c->event, c->round, &count);

    if (!boards)
        return false;
    for (size_t i = 0; i < count; i++) {
        struct board board = how->as_paired ? how->as_paired(how->context, boards[i]) : boards[i];

        if (board.white && !c->confirmed[index_of(c, board.white)])
            check->faulty[check->faulty_count++] =
                (struct faulty_board){boards[i].number, board, how->rule};
    }
    free(boards);
    return true;
}

bool check_compare_boards(const struct event *event, int round,
                          const struct board_comparison *comparison, struct round_check *check)
{
    struct round_checker c = {event, round, comparison,
                              calloc(event->player_count + 1, sizeof(*c.confirmed))};

    if (!c.confirmed)
        return false;
    remove_confirmed(&c, check);

    bool has_memory = list_faulty(&c, check);
    free(c.confirmed);
    return has_memory;
}

bool check_round(const struct event *event, int round, struct round_check *out)
{
    size_t room = event->player_count + 1;

    *out = (struct round_check){
        .faulty = calloc(room, sizeof(*out->faulty)),
        .missing = calloc(room, sizeof(*out->missing)),
    };
    return out->faulty && out->missing && pairing_system_of(event)->check(event, round, out);
}

void round_check_free(struct round_check *check)
{
    free(check->faulty);
    free(check->missing);
    *check = (struct round_check){0};
}

bool round_check_is_clean(const struct round_check *check)
{
    return !check->impossible && check->faulty_count == 0 && check->missing_count == 0;
}

void check_report_caveat(const struct event *event, const struct sink *sink)
{
    const struct pairing_system *system = pairing_system_of(event);
    const struct message_code *caveat = system->check_caveat ? system->check_caveat(event) : NULL;

    if (caveat)
        sink_report(sink, SEVERITY_NOTE, FINDING_OLDER_RULES, (struct place){0}, caveat);
}

void check_describe_fault(const struct faulty_board *faulty, struct message *out)
{
    if (faulty->detail)
        message_set(out, MSG_CHECK_FAULT_WITH_DETAIL, faulty->rule.fault, faulty->detail);
    else
        message_set(out, faulty->rule.fault);
}

void check_list_boards(const struct round_check *check, struct message *out)
{
    size_t count = MIN(check->faulty_count, (size_t)MAX_BOARDS_NAMED);

    message_clear(out);
    for (size_t i = 0; i < count; i++) {
        const struct faulty_board *faulty = &check->faulty[i];
        struct message board;

        if (*faulty->rule.code)
            message_set(&board, MSG_CHECK_BOARD_WITH_RULE, faulty->number, faulty->rule.code);
        else
            message_set(&board, MSG_CHECK_BOARD, faulty->number);
        message_append_item(out, LIST_COMMAS, i, count, &board);
    }
    if (count < check->faulty_count)
        message_append(out, MSG_CHECK_MORE_BOARDS, check->faulty_count - count);
}
