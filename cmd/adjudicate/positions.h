/* The loop of `adjudicate` over the bare positions of --fen, --fens and --pieces. */
#ifndef CMD_ADJUDICATE_POSITIONS_H
#define CMD_ADJUDICATE_POSITIONS_H

#include "cmd/adjudicate/options.h"

/* Writes the answer for each position, in the order given. */
void adjudicate_positions(struct run *run, const struct adjudicate_options *own);

#endif
