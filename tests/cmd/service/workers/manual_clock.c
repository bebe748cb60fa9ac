#include "tests/cmd/service/workers/manual_clock.h"

#include <stdatomic.h>

static _Atomic int64_t shown_ms;

static int64_t read_ms(void)
{
    return shown_ms;
}

const struct workers_clock manual_clock = {read_ms, read_ms};

void manual_clock_set(int64_t now_ms)
{
    shown_ms = now_ms;
}
