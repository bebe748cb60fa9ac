/* `replay` on a position that no record holds: that of --fen, or the start of --game. */
#ifndef CMD_REPLAY_POSITION_H
#define CMD_REPLAY_POSITION_H

#include "cmd/replay/options.h"

/* Shows it, or counts its move paths. */
void replay_position(struct run *run, const struct replay_options *own);

#endif
