/* What a room prints when it opens: its address, and the code of each seat. */
#ifndef CMD_PLAY_INVITATION_H
#define CMD_PLAY_INVITATION_H

#include "cmd/play/console.h"
#include "cmd/service/live/seats.h"

/* `start` is the arbiter's first event, which this takes over. */
void invitation_show(struct console *console, json_t *start, int listener,
                     const struct seats *seats);

#endif
