/*
 * A play-off is games in stages that separate players who are level: the two of a knockout match,
 * or those who share places when the event is over. Its games give no points and are not rated.
 * lib/pairing/next_stage.h decides which games there are.
 */
#ifndef LIB_EVENT_PLAY_OFF_H
#define LIB_EVENT_PLAY_OFF_H

#include "lib/event/match_games.h"
#include "lib/event/match_rules.h"

enum {
    PLAY_OFF_MAX_PLAYERS = 8
};

struct play_off_game {
    int stage; /* from 1 */
    struct event_game game;
};

struct play_off {
    int round; /* that of the knockout match; for places, the one after the last */
    int players[PLAY_OFF_MAX_PLAYERS];
    int player_count;
    struct play_off_game *games; /* stage by stage; grows by APPEND */
    size_t game_count;
};

/* By the play-off's players: how many of the others are ahead of each. */
struct play_off_places {
    int ahead[PLAY_OFF_MAX_PLAYERS];
};

/* These pointers last until a play-off is added or removed. NULL for none, or for no memory. */
struct play_off *event_play_off(const struct event *event, int round, int player);
struct play_off *event_add_play_off(struct event *event, int round, const int *players, int count);
void event_remove_play_off(struct event *event, struct play_off *play_off);

/* The round of the play-offs for places; 0 when there are none. */
int event_play_off_round(const struct event *event);

/* Play-off `board` of the round, from 1, in the order in which they were added; or NULL. */
struct play_off *event_play_off_on_board(const struct event *event, int round, int board);

bool event_has_play_off_games_out(const struct event *event, int round);

/* Where the player stands in `players`, or -1. */
int play_off_index_of(const struct play_off *play_off, int player);

/* The first game without a result, or NULL. */
const struct play_off_game *play_off_next_game(const struct play_off *play_off);

/* The last stage in which a game has its result, or 0. */
int play_off_last_begun_stage(const struct play_off *play_off);

/* What the player made in one stage, and what the opponents made in those games. */
struct half_points play_off_score(const struct play_off *play_off, int stage, int player);

/* After the stages that are complete. */
struct play_off_places play_off_places(const struct play_off *play_off,
                                       const struct stages *stages);

/* Whether no two of the players are level. */
bool play_off_is_decided(const struct play_off *play_off, const struct stages *stages);

/* Reverses the colours of two players in a stage. False if one of those games has its result. */
bool play_off_swap_colours(struct play_off *play_off, int stage, int player, int opponent);

#endif
