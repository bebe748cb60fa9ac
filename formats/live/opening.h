/* The record with which a game begins, and the terms that it is played under. */
#ifndef FORMATS_LIVE_OPENING_H
#define FORMATS_LIVE_OPENING_H

#include "formats/live/live.h"

/* What the user has said of a game. Each may be NULL. */
struct terms {
    const struct game *game;
    const struct rules_request *rules;
    const char *control;
};

struct opening {
    struct terms terms;                 /* with a game */
    struct slice players[COLOUR_COUNT]; /* empty for somebody with no name */
    bool keeps_sides;                   /* the first player is White, and no lot is drawn */
    const char *fen;                    /* or NULL */
    const char *const *tags;            /* each NAME=VALUE */
    size_t tag_count;
    uint64_t seed;
    bool records_seed; /* the user chose it, so later draws follow from it too */
};

/* Draws the sides, deals, and leaves the new game in `live`. */
bool opening_start(struct live *live, const struct opening *opening, int64_t now_ms,
                   struct finding *why);

/* Writes `terms` into a game that is taken up. Fails if they differ, once a move has been made. */
bool opening_impose(struct live *live, const struct terms *terms, struct finding *why);

#endif
