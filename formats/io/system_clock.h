/* The system's clocks. The library never reads them: it is told the time. */
#ifndef FORMATS_IO_SYSTEM_CLOCK_H
#define FORMATS_IO_SYSTEM_CLOCK_H

#include <stdint.h>

/* An instant, as lib/clock/time.h counts them. */
int64_t system_clock_now_ms(void);

/* For measuring a wait: it never jumps, and means nothing by itself. */
int64_t system_clock_monotonic_ms(void);

#endif
