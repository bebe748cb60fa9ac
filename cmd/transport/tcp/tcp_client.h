/* A seat in a room that is reached over TCP, played from standard input. */
#ifndef CMD_TRANSPORT_TCP_TCP_CLIENT_H
#define CMD_TRANSPORT_TCP_TCP_CLIENT_H

#include "cmd/cli/run.h"

/* Returns when the input ends or the room is lost. Failures are reported to the run. */
void tcp_client_run(struct run *run, const char *address, const char *code, bool follows);

#endif
