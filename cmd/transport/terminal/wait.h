/* Waiting: for input, for a moment, or for a signal. */
#ifndef CMD_TRANSPORT_TERMINAL_WAIT_H
#define CMD_TRANSPORT_TERMINAL_WAIT_H

#include <poll.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    /* No wait is longer, so a signal that came just before it is acted on this soon. */
    LONGEST_WAIT_MS = 250
};

/* Sets `revents` in any case. An fd of -1 is passed over. */
void wait_for(struct pollfd *fds, size_t count, int64_t timeout_ms);

/* From now on the first signal to stop only asks for it, so that we can tidy up. */
void wait_catch_signals(void);
bool wait_is_told_to_stop(void);

/* Whether the terminal has been resized, or lent to the shell, since the last call. */
bool wait_take_redraw_signal(void);

#endif
