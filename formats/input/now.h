/* The system's clocks. The library never reads them: it is told the time. */
#ifndef FORMATS_INPUT_NOW_H
#define FORMATS_INPUT_NOW_H

#include <stdint.h>

/* An instant, as lib/clock/time.h counts them. */
int64_t system_clock_now_ms(void);

/* For measuring a wait: it never jumps, and means nothing by itself. */
int64_t system_clock_monotonic_ms(void);

#endif
