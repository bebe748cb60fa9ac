#include "formats/io/system_clock.h"

#include <time.h>

#include "lib/clock/time.h"

static int64_t read_clock_ms(clockid_t clock)
{
    struct timespec now = {0};

    clock_gettime(clock, &now);
    return now.tv_sec * SECOND_MS + now.tv_nsec / 1000000;
}

int64_t system_clock_now_ms(void)
{
    return read_clock_ms(CLOCK_REALTIME);
}

int64_t system_clock_monotonic_ms(void)
{
    return read_clock_ms(CLOCK_MONOTONIC);
}
