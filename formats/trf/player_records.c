#include "formats/trf/player_records.h"

#include <stdlib.h>

#include "lib/base/array.h"

bool trf_player_record_set(struct trf_player_record *record, int round, struct trf_cell cell)
{
    if (!ARRAY_RESERVE(record->cells, record->capacity, (size_t)round))
        return false;
    while (record->last_round < round)
        record->cells[record->last_round++] = (struct trf_cell){0};
    record->cells[round - 1] = cell;
    return true;
}

int trf_player_records_paired_rounds(const struct trf_player_record *records,
                                     const struct event *event)
{
    int rounds = 0;

    for (size_t i = 0; i < event->player_count; i++) {
        const struct trf_player_record *record = &records[event->players[i].number];

        for (int round = record->last_round; round > rounds; round--)
            if (trf_cell_was_paired(record->cells[round - 1]))
                rounds = round;
    }
    return rounds;
}

static void set_side(struct event_game *game, enum colour side, int number, struct trf_cell cell)
{
    game->players[side] = number;
    game->kinds[side] = cell.kind;
    game->flags[side] =
        (uint8_t)((cell.unrated ? GAME_UNRATED : 0) | (cell.adjourned ? GAME_ADJOURNED : 0) |
                  (cell.seat ? 0 : GAME_NO_COLOUR));
}

/* `number` is the lower of the two, who stands first in a forfeit without colours. */
static void add_game(struct event *event, int round, int number, struct trf_cell own,
                     struct trf_cell other)
{
    enum colour side = own.seat == SEAT_BLACK || other.seat == SEAT_WHITE ? BLACK : WHITE;
    struct event_game game = {0};

    set_side(&game, side, number, own);
    set_side(&game, colour_other(side), own.opponent, other);
    event_add_game(event, round, own.board, game);
    if (own.advances)
        event_set_decision(event, round, number, DECISION_ADVANCES);
    if (other.advances)
        event_set_decision(event, round, own.opponent, DECISION_ADVANCES);
}

static void free_cells(struct trf_player_record *record)
{
    free(record->cells);
    record->cells = NULL;
    record->capacity = 0;
}

/* The players are in rising order, so no later one needs the cells of an earlier one. */
void trf_player_records_move_to_rounds(struct trf_player_record *records, struct event *event)
{
    for (size_t i = 0; i < event->player_count; i++) {
        int number = event->players[i].number;
        struct trf_player_record *record = &records[number];

        for (int round = record->last_round; round >= 1; round--) {
            struct trf_cell cell = record->cells[round - 1];

            if (cell.opponent > number)
                add_game(event, round, number, cell, records[cell.opponent].cells[round - 1]);
            else if (entry_kind_is_bye(cell.kind))
                event_set_bye(event, round,
                              (struct bye){number, cell.kind, cell.board, cell.unopposed});
        }
        free_cells(record);
    }
}

void trf_player_records_free_cells(struct trf_player_record *records, const struct event *event)
{
    for (size_t i = 0; i < event->player_count; i++)
        free_cells(&records[event->players[i].number]);
}
