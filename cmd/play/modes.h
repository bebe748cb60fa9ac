/* The ways to play. Each reports its own failures to the run, and returns when it is done. */
#ifndef CMD_PLAY_MODES_H
#define CMD_PLAY_MODES_H

#include "cmd/cli/run.h"
#include "cmd/service/live/game_store.h"

/*
 * With `follows`, JSON output has every event and not only a flag fall, and the end of the input is
 * not the end until the game is over.
 */

/* Both sides from standard input: two people at one device, or a program. */
void local_play(struct run *run, struct game_store *store, bool follows);

/* Serves a seat to each player, until a signal or `quit`. Standard input is the arbiter's. */
void tcp_server_run(struct run *run, struct game_store *store, int listener, bool follows);

/* Takes a seat in a room. */
void tcp_client_run(struct run *run, const char *address, const char *code, bool follows);

#endif
