/* The record with which a game begins, and the terms that it is played under. */
#ifndef CMD_SERVICE_LIVE_NEW_GAME_H
#define CMD_SERVICE_LIVE_NEW_GAME_H

#include "cmd/service/live/live.h"

/* What the user has said of a game. Each may be NULL. */
struct game_terms {
    const struct game *game;
    const struct rules_request *rules;
    const char *control;
};

struct new_game {
    struct game_terms terms;            /* with a game */
    struct slice players[COLOUR_COUNT]; /* empty for somebody with no name */
    bool keeps_sides;                   /* the first player is White, and no lot is drawn */
    const char *fen;                    /* or NULL */
    const char *const *tags;            /* each NAME=VALUE */
    size_t tag_count;
    uint64_t seed;
    bool records_seed; /* the user chose it, so later draws follow from it too */
};

/* Draws the sides, deals, and leaves the new game in `live`. */
bool new_game_start(struct live_game *live, const struct new_game *new_game, int64_t now_ms,
                    struct finding *why);

/* Writes `terms` into a game that is taken up. Fails if they differ, once a move has been made. */
bool new_game_apply_terms(struct live_game *live, const struct game_terms *terms,
                          struct finding *why);

#endif
