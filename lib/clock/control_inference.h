/* Infers from a game's first clock readings what its control does not say, such as the unit. */
#ifndef LIB_CLOCK_CONTROL_INFERENCE_H
#define LIB_CLOCK_CONTROL_INFERENCE_H

#include "lib/clock/clock.h"
#include "lib/clock/timeline.h"

/* How to take the readings. */
struct control_inference {
    int64_t scale;        /* 60 where 1:30 is hours and minutes; otherwise 1 */
    bool joins_midway;    /* the record starts after the clocks did */
    bool ignore_readings; /* they are not the time left */
};

/*
 * Changes the controls' unit, the rule for the first move and a berserk player's control as the
 * timeline, which has stamps, shows them to be. The clock has not been started.
 */
struct control_inference control_infer(struct clock *clock, const struct timeline *timeline);

#endif
