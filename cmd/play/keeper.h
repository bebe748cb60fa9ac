/*
 * Keeps a game in its file. Each change takes the lock, reads the file afresh and replaces it
 * before anybody is told, so any number of programs may share one game.
 */
#ifndef CMD_PLAY_KEEPER_H
#define CMD_PLAY_KEEPER_H

#include <sys/stat.h>

#include "formats/live/opening.h"
#include "formats/live/referee.h"

/* What has happened to the game that none of our requests did. */
enum news {
    NEWS_NONE,
    NEWS_UPDATE, /* another program has changed the file */
    NEWS_FLAG,
};

/* Fill in the first four members, and leave the rest zero. */
struct keeper {
    const char *path;
    int patience_ms; /* for the lock */
    bool is_frozen;  /* the time is always `frozen_ms` */
    int64_t frozen_ms;

    struct live live;    /* always a sound game, once there is one */
    struct buffer saved; /* what the file held when we last looked */
    struct stat seen;
    enum news news; /* for the caller to clear */
};

/* Every failure is fatal. A game is never created over another file. */
bool keeper_create(struct keeper *keeper, const struct opening *opening, struct finding *why);
bool keeper_open(struct keeper *keeper, const struct terms *terms, struct finding *why);

/* Runs the clock, records a flag fall, and looks for changes to the file. */
bool keeper_watch(struct keeper *keeper, struct finding *why);

/* Unless the deed is refused, it is on disk. */
void keeper_obey(struct keeper *keeper, struct slice line, struct speaker speaker,
                 struct deed *deed);

/* How long until a flag falls; INT64_MAX if none will. */
int64_t keeper_wait_ms(const struct keeper *keeper);

void keeper_free(struct keeper *keeper);

#endif
