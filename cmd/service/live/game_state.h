/* How a game in progress stands, as data. It has only what everybody may see, and so no hand. */
#ifndef CMD_SERVICE_LIVE_GAME_STATE_H
#define CMD_SERVICE_LIVE_GAME_STATE_H

#include "cmd/service/live/live.h"
#include "lib/game/diagram.h"

struct player_state {
    struct slice name; /* empty for somebody with no name */
    int64_t left_ms;   /* TIME_UNKNOWN without a clock */
    int64_t points;    /* once the game is over; with POINTS_DECIMALS */
};

/* All zeros is ready for game_state_make(), which keeps the memory of the call before. */
struct game_state {
    const struct game *game;
    const char *rules;     /* the name of the rule set */
    struct buffer control; /* empty without a clock */
    struct player_state players[COLOUR_COUNT];

    struct buffer fen;
    struct diagram diagram;
    size_t plies;
    struct buffer recent; /* the last half-moves, one a line: "12... Nf6" */

    enum result result; /* RESULT_NONE while the game goes on */
    enum reason reason;
    struct turn turn;
    enum due_action due; /* from the player to move */
    bool has_offer;      /* of a draw */
    enum colour offerer;
    struct message status; /* all that in a sentence or two */
};

/* The state borrows from `live` until that changes. False when out of memory. */
bool game_state_make(struct game_state *state, const struct live_game *live);

void game_state_free(struct game_state *state);

#endif
