/* Round robins by the Berger tables (FIDE Handbook C.05, annex 1). */
#ifndef LIB_PAIRING_ROUND_ROBIN_BERGER_H
#define LIB_PAIRING_ROUND_ROBIN_BERGER_H

#include "lib/event/boards.h"

/* How many rounds the event's players need to meet each other once. */
int berger_cycle_length(const struct event *event);

/*
 * Writes the (player_count + 1) / 2 boards of a round, and returns that count. The player who rests
 * comes last. A second cycle repeats the first with the colours reversed; under the type code
 * FIDE_DOUBLEROUNDROBIN, the last two rounds of the first cycle change places.
 */
size_t berger_boards(const struct event *event, int round, struct board *boards);

/* The same for one row of the table, counted from 0. */
size_t berger_row(const struct event *event, int row, bool reversed, struct board *boards);

#endif
