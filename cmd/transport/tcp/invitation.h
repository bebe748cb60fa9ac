/* What a room prints when it opens: its address, and the code of each seat. */
#ifndef CMD_TRANSPORT_TCP_INVITATION_H
#define CMD_TRANSPORT_TCP_INVITATION_H

#include "cmd/service/live/seats.h"
#include "cmd/transport/terminal/console.h"

/* `start` is the arbiter's first event, which this takes over. */
void invitation_show(struct console *console, json_t *start, int listener,
                     const struct seats *seats);

#endif
