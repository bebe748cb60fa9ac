/* The players' records as the reader holds them, until they become the rounds of the event. */
#ifndef FORMATS_TRF_PLAYER_RECORDS_H
#define FORMATS_TRF_PLAYER_RECORDS_H

#include "formats/trf/cell.h"

/* One player's record: where it stands, and what it claims. All zeros is empty. */
struct trf_player_record {
    size_t line;
    bool has_points;
    event_points points;
    int last_round;              /* the last that the file has a cell for, even a blank one */
    size_t first_cell, capacity; /* its part of the cells */
};

/* The cells of all records are one block, so that its memory goes back to the system whole. */
struct trf_player_records {
    struct trf_player_record *of; /* by starting number, up to TRF_MAX_PLAYERS */
    struct trf_cell *cells;
    size_t cell_count, cell_capacity;
};

/* False when out of memory. The records are to be freed either way. */
bool trf_player_records_init(struct trf_player_records *records);
void trf_player_records_free(struct trf_player_records *records);

/* NULL past the record's last cell. Valid until the next call of trf_player_records_set(). */
static inline struct trf_cell *trf_player_records_cell(const struct trf_player_records *records,
                                                       int number, int round)
{
    const struct trf_player_record *record = &records->of[number];

    if (round < 1 || round > record->last_round)
        return NULL;
    return &records->cells[record->first_cell + (size_t)round - 1];
}

/* False when out of memory. */
bool trf_player_records_set(struct trf_player_records *records, int number, int round,
                            struct trf_cell cell);

/* What event_paired_rounds() says, as far as the cells tell. */
int trf_player_records_paired_rounds(const struct trf_player_records *records,
                                     const struct event *event);

/* Enters each game in the event once, and the byes. The cells must have been verified. */
void trf_player_records_make_rounds(const struct trf_player_records *records, struct event *event);

#endif
