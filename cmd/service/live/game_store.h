/*
 * Keeps a game in its file. Each change takes the lock, reads the file afresh and replaces it
 * before anybody is told, so any number of programs may share one game.
 *
 * The store never reads the time. Each call is given the instant at which it was asked for, so
 * that waiting for a lock or a disk costs no player anything.
 */
#ifndef CMD_SERVICE_LIVE_GAME_STORE_H
#define CMD_SERVICE_LIVE_GAME_STORE_H

#include <sys/stat.h>

#include "cmd/service/live/new_game.h"
#include "cmd/service/live/referee.h"

/* What has happened to the game, besides the store's own commands. */
enum game_change {
    GAME_CHANGE_NONE,
    GAME_CHANGE_UPDATE, /* another program has changed the file */
    GAME_CHANGE_FLAG,
};

/* Fill in the first four members, and leave the rest zero. */
struct game_store {
    const char *path;
    int lock_wait_ms;
    bool has_fixed_time; /* `fixed_time_ms` stands in for every time that is passed in */
    int64_t fixed_time_ms;

    struct live_game live; /* always a sound game, once there is one */
    struct buffer saved;   /* what the file held when we last looked */
    struct stat seen;
    enum game_change change;
};

/* Every failure is fatal. A game is never created over another file. */
bool game_store_create(struct game_store *store, const struct new_game *new_game, int64_t now_ms,
                       struct finding *why);
bool game_store_open(struct game_store *store, const struct game_terms *terms, int64_t now_ms,
                     struct finding *why);

/* Runs the clock, records a flag fall, and looks for changes to the file. */
bool game_store_refresh(struct game_store *store, int64_t now_ms, struct finding *why);

/* Unless the command is refused, what it has changed is on disk. */
void game_store_execute(struct game_store *store, struct slice line, struct member_role sender,
                        int64_t arrived_ms, struct command_result *result);

/* What the calls above have met since this was last asked. */
enum game_change game_store_take_change(struct game_store *store);

/* The last instant before a flag falls; TIME_UNKNOWN if the passing of time brings none down. */
int64_t game_store_deadline_ms(const struct game_store *store);

void game_store_free(struct game_store *store);

#endif
