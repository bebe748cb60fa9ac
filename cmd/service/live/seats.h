/* The invitation codes of a room. They are kept beside the game, in GAME_FILE.seats. */
#ifndef CMD_SERVICE_LIVE_SEATS_H
#define CMD_SERVICE_LIVE_SEATS_H

#include "lib/base/colour.h"
#include "lib/base/finding.h"

struct game_store;

enum {
    SEAT_CODE_LEN = 26 /* of five bits each */
};

struct seats {
    char codes[COLOUR_COUNT][SEAT_CODE_LEN + 1];
};

/* Reads the game's codes, or makes and keeps new ones. A failure is fatal. */
bool seats_open(struct seats *seats, const struct game_store *store, struct finding *why);

/* Whether the game at `game_path` has been given codes, and so is meant for a room. */
bool seats_exist(const char *game_path);

/* Revokes the codes of an earlier game in the file at `game_path`. */
bool seats_revoke(const char *game_path, struct finding *why);

/* Whose seat `code` opens, in either case. The time that it takes tells nothing of the codes. */
bool seats_find(const struct seats *seats, struct slice code, enum colour *player);

#endif
