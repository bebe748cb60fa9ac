/* What the two halves of event_import_results() share. Private to this folder. */
#ifndef LIB_EVENT_REPORTED_RESULT_IMPORT_H
#define LIB_EVENT_REPORTED_RESULT_IMPORT_H

#include "lib/event/reported/import_results.h"
#include "lib/players/lookup.h"

/* A game's place in the event. */
struct game_location {
    int round;
    const struct player *white, *black;
};

struct board_reports;

struct result_import {
    struct event *event;
    struct reported_games *reported;
    const struct sink *sink;
    bool has_matches; /* any board may have several games */
    struct player_lookup lookup;
    struct player_candidates *candidates; /* by spelling */
    bool *told;         /* by spelling: a message has said who it is, or that it is nobody */
    int paired_rounds;  /* before any game was taken */
    int play_off_round; /* 0 for none */
    struct intern seen; /* the locations that games have had, as round and White's number */
    struct board_reports *boards; /* for each of them */
    size_t board_capacity;
    struct located_game *located; /* at boards of several games */
    size_t located_count, located_capacity;
    bool failed;
};

const struct player_candidates *locate_candidates(const struct result_import *import,
                                                  const struct reported_game *game,
                                                  enum colour colour);

/* The one player that a side must be when no pairing helps, or NULL after an error. */
const struct player *locate_player(struct result_import *import, const struct reported_game *game,
                                   enum colour colour);

/* Says what the player has in the game's round instead. */
void locate_refuse_busy(const struct result_import *import, const struct reported_game *game,
                        const struct player *player);

/* Finds the game's pairing, or makes it in a round that is still to come. False after an error. */
bool locate_game(struct result_import *import, struct reported_game *game,
                 struct game_location *out);

#endif
