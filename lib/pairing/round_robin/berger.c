#include "lib/pairing/round_robin/berger.h"

#include "lib/pairing/team_view.h"

int berger_cycle_length(const struct event *event)
{
    int players = (int)event_competitor_count(event);

    return players + players % 2 - 1;
}

/* The row of the table, from 0. */
static int table_row(const struct event *event, int round)
{
    int length = berger_cycle_length(event);
    struct slice code = slice_of(event->info[INFO_TYPE_CODE]);
    bool swaps = slice_starts(code, "FIDE_DOUBLEROUNDROBIN") ||
                 slice_starts(code, "FIDE_TEAM_DOUBLEROUNDROBIN");

    if (swaps && length >= 3 && (round == length || round == length - 1))
        return round == length ? length - 2 : length - 1;
    return (round - 1) % length;
}

static struct board seat_players(const struct event *event, int first, int second, bool reversed)
{
    int a = event->players[first].number, b = event->players[second].number;

    return reversed ? (struct board){b, a} : (struct board){a, b};
}

size_t berger_row(const struct event *event, int row, bool reversed, struct board *boards)
{
    int length = berger_cycle_length(event), half = (length + 1) / 2;
    int pivot = row * half % length;
    bool has_rest = event->player_count % 2 == 1;
    size_t count = 0;

    if (!has_rest)
        boards[count++] = seat_players(event, pivot, length, reversed != (row % 2 == 1));
    for (int step = 1; step < half; step++)
        boards[count++] = seat_players(event, (pivot + step) % length,
                                       (pivot - step + length) % length, reversed);
    if (has_rest)
        boards[count++] = (struct board){event->players[pivot].number, 0};
    return count;
}

size_t berger_boards(const struct event *event, int round, struct board *boards)
{
    return berger_row(event, table_row(event, round),
                      (round - 1) / berger_cycle_length(event) % 2 == 1, boards);
}
