/* Enters the matches of teams, with their line-ups and the games that those give. */
#ifndef LIB_PAIRING_TEAM_SEATING_H
#define LIB_PAIRING_TEAM_SEATING_H

#include "lib/event/boards.h"
#include "lib/pairing/team_view.h"

/* By board; 0 is an empty one. */
struct match_players {
    int of[COLOUR_COUNT][TEAM_MAX_BOARDS];
    int board_count;
};

/* The player's board on either side, from 1; 0 if the player has none. */
int match_players_board(const struct match_players *players, int player);

static inline struct board team_match_teams(const struct match *match)
{
    return (struct board){match->competitors[WHITE], match->competitors[BLACK]};
}

/* Who sits where in a match, whether or not its line-ups were entered. */
struct match_players team_seating_get(const struct event *event, int round, struct board match,
                                      int board_count);

/* The same for a match that is entered. */
struct match_players team_seating_of(const struct event *event, int round,
                                     const struct match *match);

/* Seats one side in the order of `players`, which has an item for each board. */
void team_seating_place(const struct event *event, int round, struct board match, enum colour side,
                        const int *players, struct match_players *out);

/*
 * Makes these the line-ups of a published match. A board whose two players are as before keeps its
 * game; the others get new ones. A match that has a score gets no new games.
 */
void team_seating_set(struct event *event, int round, const struct match *match,
                      const struct match_players *players);

/* Gives one board of such a match its game, unless it has one. */
void team_seating_open_board(struct event *event, int round, const struct match *match, int board);

/* Seats the first players of both squads. A match with a team that has no squad gets no boards. */
void team_seating_set_usual(struct event *event, int round, const struct match *match);

/* Whether the match has those line-ups, or none. */
bool team_seating_is_usual(const struct event *event, int round, const struct match *match);

/* Takes away the match's line-ups and games. */
void team_seating_clear(struct event *event, int round, const struct match *match);

/*
 * Publishes those matches and byes of the view's round that the event lacks. Matches that only
 * their games tell get a number and line-ups too, so that all of the round can then be changed.
 */
void team_seating_publish(struct event *event, const struct team_view *view, int round);

/* Numbers the round's games through the hall, match by match. */
void team_seating_number_boards(struct event *event, int round);

#endif
