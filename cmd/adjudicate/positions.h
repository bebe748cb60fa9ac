/* The table of `adjudicate` for the bare positions of --fen and --fens. */
#ifndef CMD_ADJUDICATE_POSITIONS_H
#define CMD_ADJUDICATE_POSITIONS_H

#include "cmd/adjudicate/options.h"

/* Writes a row for each position, in the order given. */
void adjudicate_positions(struct run *run, const struct adjudicate_options *own);

#endif
