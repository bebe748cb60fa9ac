/* Both sides of a game from standard input: two people at one device, or a program. */
#ifndef CMD_TRANSPORT_TERMINAL_LOCAL_H
#define CMD_TRANSPORT_TERMINAL_LOCAL_H

#include "cmd/cli/run.h"
#include "cmd/service/live/room.h"

/* Opens the room, and is its one member until the input ends. Failures are reported to the run. */
void local_play(struct run *run, const struct room_settings *settings, bool follows);

#endif
