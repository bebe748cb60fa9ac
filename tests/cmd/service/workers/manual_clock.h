/* A clock for a pool of workers that stands still until a test moves it. */
#ifndef TESTS_CMD_SERVICE_WORKERS_MANUAL_CLOCK_H
#define TESTS_CMD_SERVICE_WORKERS_MANUAL_CLOCK_H

#include "cmd/service/workers/workers.h"

extern const struct workers_clock manual_clock;

void manual_clock_set(int64_t now_ms);

#endif
