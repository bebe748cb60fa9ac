#include "lib/event/board_numbers.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/round_index.h"

struct taken_numbers {
    uint64_t bits[BOARD_MAX_NUMBER / 64 + 1];
};

/* False if that is no number, or somebody has it. */
static bool take(struct taken_numbers *taken, int number)
{
    if (number < 1 || number > BOARD_MAX_NUMBER || taken->bits[number / 64] >> number % 64 & 1)
        return false;
    taken->bits[number / 64] |= UINT64_C(1) << number % 64;
    return true;
}

/* Each board keeps its number if it can, or else takes the lowest that is free from `next` on. */
static void settle_some(struct taken_numbers *taken, int next, struct board *boards, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!take(taken, boards[i].number))
            boards[i].number = 0;
    for (size_t i = 0; i < count; i++) {
        if (boards[i].number)
            continue;
        while (next < BOARD_MAX_NUMBER && !take(taken, next))
            next++;
        boards[i].number = next;
    }
}

/* A bye needs no table, so it gives way to every game. */
static void settle(struct taken_numbers *taken, int first, struct board *boards, size_t count)
{
    size_t games = 0;

    while (games < count && boards[games].black)
        games++;
    settle_some(taken, first, boards, games);
    settle_some(taken, first, boards + games, count - games);
}

void board_numbers_fill(const struct event *event, int round, struct board *boards, size_t count)
{
    int first = event_round(event, round)->first_board;

    for (size_t i = 0; i < count; i++)
        boards[i].number = first ? event_entry(event, boards[i].white, round).board : (int)i + 1;
    if (first)
        settle(&(struct taken_numbers){0}, first, boards, count);
}

bool board_numbers_declare(struct event *event, int round, int first)
{
    struct event_round *r = event_round_reserve(event, round);

    if (r)
        r->first_board = first;
    return r || event_out_of_memory(event);
}

int board_fixed_number(const struct event *event, struct board board)
{
    if (!board.black)
        return 0;

    int white = event_player(event, board.white)->fixed_board;
    int black = event_player(event, board.black)->fixed_board;
    return white && black ? MIN(white, black) : white + black;
}

int board_number_of(const struct event *event, int round, int player)
{
    size_t count;
    struct board *boards = event_boards(event, round, &count);
    int number = 0;

    for (size_t i = 0; boards && i < count; i++)
        if (boards[i].white == player || boards[i].black == player)
            number = boards[i].number;
    free(boards);
    return number;
}

static bool has_fixed_boards(const struct event *event)
{
    for (size_t i = 0; i < event->player_count; i++)
        if (event->players[i].fixed_board)
            return true;
    return false;
}

static bool counts_from_one(const struct event *event)
{
    return event_is_for_teams(event) || (event->first_board <= 1 && !has_fixed_boards(event));
}

static bool renumber(struct event *event, int round, int first, bool is_new)
{
    struct taken_numbers taken = {0};
    size_t count, others = 0;
    struct board *boards = event_boards(event, round, &count);

    if (!boards)
        return event_out_of_memory(event);
    for (size_t i = 0; i < count; i++) {
        struct board board = boards[i];
        int fixed = board_fixed_number(event, board);

        if ((is_new || !event_entry(event, board.white, round).has_results) && take(&taken, fixed))
            event_set_board(event, round, board.white, fixed);
        else
            boards[others++] = (struct board){board.white, board.black, is_new ? 0 : board.number};
    }
    settle(&taken, first, boards, others);
    for (size_t i = 0; i < others; i++)
        event_set_board(event, round, boards[i].white, boards[i].number);
    free(boards);
    return board_numbers_declare(event, round, first);
}

bool board_numbers_give(struct event *event, int round)
{
    if (!counts_from_one(event))
        return renumber(event, round, MAX(event->first_board, 1), true);
    return !event_round(event, round)->first_board ||
           (board_numbers_declare(event, round, 0) && boards_keep_numbers(event, round));
}

bool board_numbers_adopt(struct event *event, int round)
{
    const struct round_pairings *players = &event_round(event, round)->of[COMPETITOR_PLAYER];
    int first = MAX(event->first_board, 1);

    if (counts_from_one(event))
        return true;
    for (size_t i = 0; i < players->match_count; i++) {
        const struct match *match = &players->matches[i];
        struct board board = {match->competitors[WHITE], match->competitors[BLACK]};

        if (match->board < first &&
            (!match->board || match->board != board_fixed_number(event, board)))
            return board_numbers_give(event, round);
    }
    return board_numbers_declare(event, round, first) && boards_keep_numbers(event, round);
}

bool board_numbers_move_to_fixed(struct event *event, int round)
{
    return event_is_for_teams(event) || !has_fixed_boards(event) ||
           renumber(event, round, MAX(event_round(event, round)->first_board, 1), false);
}
