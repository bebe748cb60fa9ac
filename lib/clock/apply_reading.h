/* Replays a move that has a clock reading. The reading holds if the control can explain it. */
#ifndef LIB_CLOCK_APPLY_READING_H
#define LIB_CLOCK_APPLY_READING_H

#include "lib/clock/clock_replay.h"

/* Presses the mover's clock, and sets it by the reading. */
struct move_time clock_replay_apply_reading(struct clock_replay *replay,
                                            const struct timed_move *move);

#endif
