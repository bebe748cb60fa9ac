#include "lib/event/pairing/amend.h"

#include <stdlib.h>

#include "lib/base/array.h"

static bool find_game(const struct event *event, int round, int number, struct board *out,
                      struct finding *why)
{
    int rounds = event_paired_rounds(event);
    size_t count;

    *out = (struct board){0};
    if (round < 1 || round > rounds)
        return finding_set(why, FINDING_REFUSED_CHANGE, "round %d is not paired", MAX(round, 1));

    struct board *boards = event_boards(event, round, &count);
    if (!boards)
        return finding_set(why, FINDING_OUT_OF_MEMORY, "out of memory");
    if (number >= 1 && (size_t)number <= count)
        *out = boards[number - 1];
    free(boards);
    if (!out->white)
        return finding_set(why, FINDING_REFUSED_CHANGE, "round %d has no board %d: the last is %zu",
                           round, number, count);
    if (!out->black)
        return finding_set(why, FINDING_REFUSED_CHANGE, "board %d of round %d is the bye of %s",
                           number, round, event_label(event, out->white).text);
    return true;
}

static enum entry_kind kind_for_white(enum result result, bool forfeit)
{
    if (result == RESULT_NONE)
        return ENTRY_PENDING;
    if (result == RESULT_DRAW || result == RESULT_HALF_ZERO)
        return ENTRY_DRAW;
    if (result == RESULT_WHITE_WINS)
        return forfeit ? ENTRY_FORFEIT_WIN : ENTRY_WIN;
    return forfeit ? ENTRY_FORFEIT_LOSS : ENTRY_LOSS;
}

/* A file from elsewhere has no board numbers, and a new result must not move its later boards. */
static bool pin_boards(struct event *event, int round, struct finding *why)
{
    size_t count;
    struct board *boards = event_boards(event, round, &count);

    if (!boards)
        return finding_set(why, FINDING_OUT_OF_MEMORY, "out of memory");
    for (size_t i = 0; i < count; i++) {
        event_player(event, boards[i].white)->entries[round - 1].board = (int)i + 1;
        if (boards[i].black)
            event_player(event, boards[i].black)->entries[round - 1].board = (int)i + 1;
    }
    free(boards);
    return true;
}

static bool decides_later_round(const struct event *event, int round, struct board board,
                                enum entry_kind white, enum entry_kind black)
{
    int loser = white == ENTRY_WIN || white == ENTRY_FORFEIT_WIN ? board.black : board.white;
    int other = black == ENTRY_WIN || black == ENTRY_FORFEIT_WIN ? board.white : board.black;

    return event->system == SYSTEM_KNOCKOUT &&
           (entry_was_paired(event_entry(event_player(event, loser), round + 1)) ||
            entry_was_paired(event_entry(event_player(event, other), round + 1)));
}

bool amend_result(struct event *event, int round, int board, struct outcome outcome,
                  struct finding *why)
{
    enum entry_kind white = kind_for_white(outcome.result, outcome.forfeit);
    enum entry_kind black = kind_for_white(result_reversed(outcome.result), outcome.forfeit);
    struct board game;

    if (!find_game(event, round, board, &game, why))
        return false;
    if (decides_later_round(event, round, game, white, black))
        return finding_set(why, FINDING_REFUSED_CHANGE,
                           "that changes who plays in round %d; take that round back first",
                           round + 1);
    for (int later = round + 1, last = event_paired_rounds(event); later <= last; later++)
        if (!pin_boards(event, later, why))
            return false;

    struct result_text was = board_result(event, round, game);
    event_set_result(event, round, game.white, white, black);
    /* A forfeit may have come without colours, which a game needs. */
    event_player(event, game.white)->entries[round - 1].seat = SEAT_WHITE;
    event_player(event, game.black)->entries[round - 1].seat = SEAT_BLACK;

    struct result_text now = board_result(event, round, game);
    event_log(event, "round %d, board %d: result %s%s%s for %s against %s", round, board,
              *now.text ? now.text : "taken out", *was.text ? " in place of " : "", was.text,
              event_label(event, game.white).text, event_label(event, game.black).text);
    return true;
}

bool amend_adjourn(struct event *event, int round, int board, struct finding *why)
{
    struct board game;

    if (!find_game(event, round, board, &game, why))
        return false;

    struct event_entry *white = &event_player(event, game.white)->entries[round - 1];
    if (white->kind != ENTRY_PENDING)
        return finding_set(why, FINDING_REFUSED_CHANGE, "board %d of round %d has the result %s",
                           board, round, board_result(event, round, game).text);
    white->adjourned = event_player(event, game.black)->entries[round - 1].adjourned = true;
    event_log(event, "round %d, board %d: adjourned, %s against %s", round, board,
              event_label(event, game.white).text, event_label(event, game.black).text);
    return true;
}

bool amend_advance(struct event *event, int number, struct finding *why)
{
    int round = event_paired_rounds(event);
    struct event_player *player = event_player(event, number);
    struct event_entry entry = event_entry(player, round);

    if (event->system != SYSTEM_KNOCKOUT)
        return finding_set(why, FINDING_REFUSED_CHANGE, "the event is no knockout");
    if (entry.kind != ENTRY_DRAW)
        return finding_set(why, FINDING_REFUSED_CHANGE, "%s has no drawn game in round %d",
                           event_label(event, number).text, round);
    player->entries[round - 1].advances = true;
    event_player(event, entry.opponent)->entries[round - 1].advances = false;
    event_log(event, "round %d: %s advances", round, event_label(event, number).text);
    return true;
}

static bool is_free_to_move(const struct event *event, int round, int number, struct finding *why)
{
    struct event_entry entry = event_entry(event_player(event, number), round);

    if (entry.opponent && entry.kind != ENTRY_PENDING)
        return finding_set(why, FINDING_REFUSED_CHANGE,
                           "the game of %s in round %d already has a result",
                           event_label(event, number).text, round);
    return true;
}

static struct event_entry entry_of(const struct event *event, int round, int number)
{
    return number ? event_entry(event_player(event, number), round) : (struct event_entry){0};
}

static void seat(struct event *event, int round, int number, struct board board)
{
    if (board.white && board.black)
        event_pair(event, round, number, board.white, board.black);
    else if (board.white || board.black)
        event_put(event, round, board.white + board.black,
                  (struct event_entry){.board = number, .kind = ENTRY_PAIRING_BYE});
}

bool amend_pair(struct event *event, struct board board, struct finding *why)
{
    int round = event_paired_rounds(event);

    if (board.white == board.black)
        return finding_set(why, FINDING_REFUSED_CHANGE, "a player is named twice");
    if (!is_free_to_move(event, round, board.white, why) ||
        (board.black && !is_free_to_move(event, round, board.black, why)))
        return false;

    bool turns_round = board.black && entry_of(event, round, board.white).opponent == board.black;
    if (!turns_round && !event_is_swiss(event))
        return finding_set(why, FINDING_REFUSED_CHANGE,
                           "in a round robin or a knockout, only the colours can be changed");
    if (!pin_boards(event, round, why))
        return false;

    struct event_entry a = entry_of(event, round, board.white);
    struct event_entry b = entry_of(event, round, board.black);
    int first = a.opponent && b.opponent ? MIN(a.board, b.board) : (a.opponent ? a : b).board;
    bool a_left_white = a.seat == SEAT_BLACK || b.seat == SEAT_WHITE;
    if (!turns_round)
        seat(event, round, MAX(a.board, b.board),
             a_left_white ? (struct board){a.opponent, b.opponent}
                          : (struct board){b.opponent, a.opponent});
    seat(event, round, first, board);
    amend_log_pair(event, round, board);
    return pin_boards(event, round, why);
}

void amend_log_pair(struct event *event, int round, struct board board)
{
    if (board.black)
        event_log(event, "round %d: the arbiter pairs %s against %s", round,
                  event_label(event, board.white).text, event_label(event, board.black).text);
    else
        event_log(event, "round %d: the arbiter gives the pairing bye to %s", round,
                  event_label(event, board.white).text);
}

static bool has_left(const struct event *event, int number, int round)
{
    int from = event_player(event, number)->withdrawn_from;

    return from && from <= round;
}

bool amend_has_results(const struct event *event, int round)
{
    for (size_t i = 0; i < event->player_count; i++) {
        struct event_entry entry = event_entry(&event->players[i], round);

        if (entry.opponent && entry.kind != ENTRY_PENDING &&
            !has_left(event, event->players[i].number, round) &&
            !has_left(event, entry.opponent, round))
            return true;
    }
    return false;
}

void amend_clear_round(struct event *event, int round)
{
    for (size_t i = 0; i < event->player_count; i++) {
        struct event_player *player = &event->players[i];
        struct event_entry entry = event_entry(player, round);

        if (entry.kind != ENTRY_BLANK && (entry_was_paired(entry) || !event_is_swiss(event)))
            player->entries[round - 1] = (struct event_entry){0};
    }
}

bool amend_unpair(struct event *event, bool force, struct finding *why)
{
    int round = event_paired_rounds(event);

    if (round == 0)
        return finding_set(why, FINDING_REFUSED_CHANGE, "no round is paired");
    if (!force && amend_has_results(event, round))
        return finding_set(why, FINDING_WOULD_LOSE_EVENT,
                           "round %d has results, which would be lost; --force allows that", round);
    amend_clear_round(event, round);
    for (size_t i = 0; i < event->player_count; i++)
        if (event->players[i].withdrawn_from > round)
            event->players[i].withdrawn_from = round;
    event_log(event, "round %d: unpaired", round);
    return true;
}
