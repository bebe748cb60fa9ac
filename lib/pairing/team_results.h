/*
 * What each round brought each team: its opponent, its colour and its two scores. Most report files
 * list no matches, so they are put together from the players' games.
 */
#ifndef LIB_PAIRING_TEAM_RESULTS_H
#define LIB_PAIRING_TEAM_RESULTS_H

#include "lib/event/event.h"

struct team_entry {
    int opponent;         /* a team's number, or 0 */
    int match_number;     /* as it was published; 0 when that is not known */
    enum seat seat;       /* SEAT_WHITE for the first-named team */
    enum entry_kind kind; /* ENTRY_PENDING while a board is out; an adjourned one is a draw */
    bool advances;
    bool has_results;                       /* of the match or of a board; an empty board is none */
    event_points match_points, game_points; /* with the round's bonuses */
    event_points board_points;              /* the game points without those */
};

struct team_results {
    const struct event *event;
    int rounds; /* all that hold anything, paired or not */
    int board_count;
    bool ranks_by_games;
    struct team_entry *entries;
    int16_t indices[TEAM_MAX_NUMBER + 1]; /* by a team's number: its place in the event, from 1 */
};

/* Borrows the event, and is stale once that changes. NULL when out of memory. */
struct team_results *team_results_new(const struct event *event);
void team_results_free(struct team_results *results);

/* Any team and any round may be asked for; where there is nothing, the entry is ENTRY_BLANK. */
struct team_entry team_results_entry(const struct team_results *results, int team, int round);

struct team_totals {
    event_points match_points, game_points;
    event_points primary, secondary; /* the same two */
};

struct team_totals team_results_totals(const struct team_results *results, int team, int round);

/*
 * Who played for the team, by board: its line-up, or else those of its squad who had an opponent or
 * an empty chair. A published match without a line-up has no known players. Returns how many places
 * of `out` it has filled; 0 is an empty board.
 */
int team_results_lineup(const struct event *event, int round, int team, int out[TEAM_MAX_BOARDS]);

#endif
