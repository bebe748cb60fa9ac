/*
 * The TCP transport of a room. It moves lines between the room and its members: a connection for
 * each seat, and standard input and output for the arbiter. It never waits for the game file.
 */
#ifndef CMD_TRANSPORT_TCP_TCP_SERVER_H
#define CMD_TRANSPORT_TCP_TCP_SERVER_H

#include "cmd/cli/run.h"
#include "cmd/service/live/room.h"

/* Opens the room, and serves it until a signal or `quit`. Failures are reported to the run. */
void tcp_server_run(struct run *run, const struct room_settings *settings, int listener,
                    bool follows);

#endif
