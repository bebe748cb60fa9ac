#include "cmd/filter/timing_state.h"

#include <stdlib.h>

#include "formats/record/times/timing.h"

void *timing_state_new(const void *arg)
{
    (void)arg;
    return calloc(1, sizeof(struct timing));
}

void timing_state_free(void *state)
{
    timing_free(state);
    free(state);
}
