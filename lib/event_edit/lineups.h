/* Changes who plays for a team in one match. A change is logged. After a refusal the event must not
 * be saved. */
#ifndef LIB_EVENT_EDIT_LINEUPS_H
#define LIB_EVENT_EDIT_LINEUPS_H

#include "lib/event_edit/team_amend.h"
#include "lib/players/reported_player.h"

/* Where a change comes from, and who is told. */
struct lineup_change {
    struct event *event;
    struct match_place place;
    bool takes_guests; /* a player of another team may play, with a warning */
    const struct sink *sink;
    struct origin origin;
};

/*
 * Seats `players` for the team of the place, in its board order; 0 is an empty board, and so is any
 * after `count`. False after a fatal finding.
 */
bool lineups_set(const struct lineup_change *change, const int *players, size_t count);

/* A game that is reported for a match. */
struct seated_game {
    int players[COLOUR_COUNT]; /* by the sides of the match; 0 for an empty board */
    int board;                 /* from 1, in the match or through the hall; 0 if not known */
};

/*
 * Changes the line-ups so that the match has these games, and sets the board of each. Boards that
 * are not reported keep their players, or get the next of the squad. False after a fatal finding.
 */
bool lineups_follow_games(const struct lineup_change *change, struct seated_game *games,
                          size_t count);

#endif
