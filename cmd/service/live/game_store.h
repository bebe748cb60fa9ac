/*
 * Keeps a game in its file. Each change takes the lock, reads the file afresh and replaces it
 * before anybody is told, so any number of programs may share one game.
 */
#ifndef CMD_SERVICE_LIVE_GAME_STORE_H
#define CMD_SERVICE_LIVE_GAME_STORE_H

#include <sys/stat.h>

#include "cmd/service/live/new_game.h"
#include "cmd/service/live/referee.h"

/* What has happened to the game that none of our requests did. */
enum game_change {
    GAME_CHANGE_NONE,
    GAME_CHANGE_UPDATE, /* another program has changed the file */
    GAME_CHANGE_FLAG,
};

/* Fill in the first four members, and leave the rest zero. */
struct game_store {
    const char *path;
    int patience_ms;     /* for the lock */
    bool has_fixed_time; /* the time is always `fixed_time_ms` */
    int64_t fixed_time_ms;

    struct live_game live; /* always a sound game, once there is one */
    struct buffer saved;   /* what the file held when we last looked */
    struct stat seen;
    enum game_change change; /* for the caller to clear */
};

/* Every failure is fatal. A game is never created over another file. */
bool game_store_create(struct game_store *store, const struct new_game *new_game,
                       struct finding *why);
bool game_store_open(struct game_store *store, const struct game_terms *terms, struct finding *why);

/* Runs the clock, records a flag fall, and looks for changes to the file. */
bool game_store_refresh(struct game_store *store, struct finding *why);

/* Unless the deed is refused, it is on disk. */
void game_store_execute(struct game_store *store, struct slice line, struct speaker speaker,
                        struct command_result *result);

/* How long until a flag falls; INT64_MAX if none will. */
int64_t game_store_wait_ms(const struct game_store *store);

void game_store_free(struct game_store *store);

#endif
