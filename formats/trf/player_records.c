#include "formats/trf/player_records.h"

#include <stdlib.h>

#include "formats/trf/match_columns.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/pairing/systems.h"

bool trf_player_records_init(struct trf_player_records *records)
{
    *records = (struct trf_player_records){calloc(TRF_MAX_PLAYERS + 1, sizeof(*records->of))};
    return records->of != NULL;
}

void trf_player_records_free(struct trf_player_records *records)
{
    free(records->of);
    free(records->cells);
}

/* The last record of the block grows in place. Another moves to the end, with room to spare. */
static bool grow(struct trf_player_records *records, struct trf_player_record *record, size_t count)
{
    bool is_last = record->first_cell + record->capacity == records->cell_count;
    size_t first = is_last ? record->first_cell : records->cell_count;
    size_t capacity = is_last ? count : MAX(count, 2 * record->capacity);

    if (!ARRAY_RESERVE(records->cells, records->cell_capacity, first + capacity))
        return false;
    if (!is_last)
        memcpy(&records->cells[first], &records->cells[record->first_cell],
               (size_t)record->last_round * sizeof(*records->cells));
    record->first_cell = first;
    record->capacity = capacity;
    records->cell_count = first + capacity;
    return true;
}

bool trf_player_records_set(struct trf_player_records *records, int number, int round,
                            struct trf_cell cell)
{
    struct trf_player_record *record = &records->of[number];

    if ((size_t)round > record->capacity && !grow(records, record, (size_t)round))
        return false;

    struct trf_cell *cells = &records->cells[record->first_cell];
    while (record->last_round < round)
        cells[record->last_round++] = (struct trf_cell){0};
    cells[round - 1] = cell;
    return true;
}

static bool is_paired(const struct trf_player_records *records, const struct event *event,
                      int round)
{
    bool has_pairing_bye = false, has_blank = false;

    for (size_t i = 0; i < event->player_count; i++) {
        const struct player *player = &event->players[i];
        const struct trf_cell *cell = trf_player_records_cell(records, player->number, round);

        if (cell && cell->opponent)
            return true;
        has_pairing_bye |= cell && cell->kind == ENTRY_PAIRING_BYE;
        has_blank |= (!cell || cell->kind == ENTRY_BLANK) && !player->stand_in;
    }
    return has_pairing_bye && !has_blank;
}

static int last_round(const struct trf_player_records *records, const struct event *event)
{
    int last = 0;

    for (size_t i = 0; i < event->player_count; i++)
        last = MAX(last, records->of[event->players[i].number].last_round);
    return last;
}

int trf_player_records_paired_rounds(const struct trf_player_records *records,
                                     const struct event *event)
{
    int round = last_round(records, event);

    while (round > 0 && !is_paired(records, event, round))
        round--;
    return round;
}

static void set_side(struct event_game *game, enum colour side, int number, struct trf_cell cell)
{
    game->players[side] = number;
    game->kinds[side] = cell.kind;
    game->flags[side] =
        (uint8_t)((cell.unrated ? GAME_UNRATED : 0) | (cell.adjourned ? GAME_ADJOURNED : 0) |
                  (cell.seat ? 0 : GAME_NO_COLOUR) | (cell.from_score ? GAME_FROM_SCORE : 0));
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

/* The columns may end early. Only a knockout match that is decided needs no further games. */
static void add_match(const struct trf_player_records *records, struct event *event, int round,
                      int number)
{
    struct event_game games[MATCH_MAX_GAMES];

    for (int column = trf_first_column(event, round); column <= trf_last_column(event, round);
         column++) {
        const struct trf_cell *cell = trf_player_records_cell(records, number, column);

        if (cell && cell->opponent)
            add_game(event, round, number, *cell,
                     *trf_player_records_cell(records, cell->opponent, column));
    }
    if (event->failed || event->matches.games == 1)
        return;

    struct match_games all = {games, event_copy_match_games(event, round, number, games)};
    if (pairing_system_of(event)->eliminates && match_games_result(all, number) != ENTRY_PENDING)
        return;
    for (int i = event_match_games(event, round, number).count; i < all.count; i++)
        event_add_game(event, round, 0, games[i]);
}

static void make_round(const struct trf_player_records *records, struct event *event, int round)
{
    for (size_t i = 0; i < event->player_count; i++) {
        int number = event->players[i].number;
        const struct trf_cell *cell =
            trf_player_records_cell(records, number, trf_first_column(event, round));

        if (cell && cell->opponent > number)
            add_match(records, event, round, number);
        else if (cell && entry_kind_is_bye(cell->kind))
            event_set_bye(event, round,
                          (struct bye){number, cell->kind, cell->board, cell->unopposed});
    }
}

/* From the last round, so that the event makes room for each player once. */
void trf_player_records_make_rounds(const struct trf_player_records *records, struct event *event)
{
    for (int round = trf_round_of(event, last_round(records, event)); round >= 1; round--)
        make_round(records, event, round);
}
