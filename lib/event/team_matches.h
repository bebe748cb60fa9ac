/*
 * Which teams met in a round, and who played for them.
 *
 * A round stores only the team matches that were entered, with a line-up or as forfeits. Most
 * report files enter none: there, two teams have met if the players on their lists have. This
 * module gives the boards of both kinds of match alike. Team byes and forfeited matches have no
 * boards.
 *
 * Teams and players are indices into the event's arrays, since a file may give two teams one
 * number.
 */
#ifndef LIB_EVENT_TEAM_MATCHES_H
#define LIB_EVENT_TEAM_MATCHES_H

#include "lib/event/event.h"
#include "lib/players/reported_player.h"

/* One board of a team match, for one of the two teams. */
struct team_match_board {
    int team;
    int opponent; /* NOBODY when the player met somebody who is on no team's list */
    int player;
    int board;         /* from 1, by the line-up; 0 without one */
    bool is_unopposed; /* the other team left the board empty, and the player has points for it */
};

/* All zeros is empty. The caller frees `items`. */
struct team_match_boards {
    struct team_match_board *items;
    size_t count, capacity;
};

/*
 * For each player, the last team that lists them, or NOBODY. The caller frees the array; NULL when
 * out of memory.
 */
int *team_matches_teams_of_players(const struct event *event);

/*
 * Replaces *out by the boards of `round`: team by team, each in board order. `teams` is what
 * team_matches_teams_of_players() gave. False when out of memory.
 */
bool team_matches_list_boards(const struct event *event, int round, const int *teams,
                              struct team_match_boards *out);

#endif
