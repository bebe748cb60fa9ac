/* The players' records as the reader holds them, until they become the rounds of the event. */
#ifndef FORMATS_TRF_PLAYER_RECORDS_H
#define FORMATS_TRF_PLAYER_RECORDS_H

#include "formats/trf/cell.h"

/* One player's record: where it stands, and what it claims. All zeros is empty. */
struct trf_player_record {
    size_t line;
    bool has_points;
    event_points points;
    int last_round; /* the last that the file has a cell for, even a blank one */
    struct trf_cell *cells;
    size_t capacity;
};

/* Any round may be asked for. */
static inline struct trf_cell trf_player_record_cell(const struct trf_player_record *record,
                                                     int round)
{
    return round >= 1 && round <= record->last_round ? record->cells[round - 1]
                                                     : (struct trf_cell){0};
}

/* False when out of memory. */
bool trf_player_record_set(struct trf_player_record *record, int round, struct trf_cell cell);

/* In what follows, `records` is indexed by starting number, and has those of the event's players.
 */

/* The last round in which anybody has an opponent or the pairing bye. */
int trf_player_records_paired_rounds(const struct trf_player_record *records,
                                     const struct event *event);

/* Enters each game once, and the byes. The records must be verified, and lose their cells. */
void trf_player_records_move_to_rounds(struct trf_player_record *records, struct event *event);

void trf_player_records_free_cells(struct trf_player_record *records, const struct event *event);

#endif
