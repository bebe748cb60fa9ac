/* A filter's `state_new` and `state_free`, where each thread's state is a `struct timing`. */
#ifndef CMD_FILTER_TIMING_STATE_H
#define CMD_FILTER_TIMING_STATE_H

void *timing_state_new(const void *arg);
void timing_state_free(void *state);

#endif
