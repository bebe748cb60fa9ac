/*
 * Teams, and the matches, line-ups and byes that were entered for them. round.h has the types and
 * the conventions, and team_matches.h also finds the matches that only the players' games tell.
 */
#ifndef LIB_EVENT_TEAM_H
#define LIB_EVENT_TEAM_H

#include "lib/event/points.h"
#include "lib/event/round.h"

enum {
    TEAM_MAX_NUMBER = 999,
    TEAM_MAX_BOARDS = 64,
};

struct event_team {
    int number;
    int strength, rank;
    event_points match_points, game_points; /* as last published; never used to rank */
    const char *name, *short_name;
    struct number_list players; /* in board order */
    int withdrawn_from;         /* the first round missed; 0 while the team takes part */
};

struct team_points {
    event_points win, draw, loss;     /* match points */
    event_points bye_match, bye_game; /* for a pairing bye */
    bool has_bye_match, has_bye_game; /* the event states that value */
};

/* Teams meet teams, so that byes, virtual points and adjustments name teams. */
bool event_is_for_teams(const struct event *event);

/* The first team with that number, or NULL. */
struct event_team *event_team(const struct event *event, int number);

/* "?" if there is no such team. */
const char *event_team_name(const struct event *event, int number);

/* Adds an empty line-up of `team` to its match with `opponent`, and returns the list, or NULL. */
struct number_list *event_add_lineup(struct event *event, int round, int team, int opponent);

/* Notes that the match of two teams was not played, and who won it, if anybody. */
bool event_add_team_forfeit(struct event *event, int round, const int teams[COLOUR_COUNT],
                            const bool won[COLOUR_COUNT]);

bool event_add_team_bye(struct event *event, int round, struct bye bye);

/* Takes away the team's byes in that round. */
void event_clear_team_byes(struct event *event, int round, int team);

/* The latest match that was entered for the team, or NULL. Valid until the next one is entered. */
struct match *event_team_match(const struct event *event, int round, int team);

/* Gives two teams a match with that place on the pairing list, or gives it to the one they have. */
struct match *event_publish_team_match(struct event *event, int round, int number,
                                       const int teams[COLOUR_COUNT]);

bool team_match_is_forfeited(const struct match *match);

static inline enum colour team_match_side(const struct match *match, int team)
{
    return match->competitors[WHITE] == team ? WHITE : BLACK;
}

/* `match` is one of the round's team matches. */
struct fixture *event_fixture(const struct event *event, int round, const struct match *match);

/* The line-up that was entered for one side of such a match, or NULL. */
struct number_list *event_lineup(const struct event *event, int round, const struct match *match,
                                 enum colour side);

void event_clear_lineups(struct event *event, int round, const struct match *match);

/* Takes away the teams' matches and pairing byes; their other byes too, unless `keep_booked`. */
void event_clear_team_round(struct event *event, int round, bool keep_booked);

/* Whether a match is published, or forfeited in an announced round. A line-up may be given in
 * advance. */
bool event_round_has_team_matches(const struct event *event, int round);

/* Whether a published match has neither line-ups nor a result. */
bool event_round_awaits_scores(const struct event *event, int round);

/* The other team in the match that a line-up of `round` is for. */
int lineup_opponent(const struct event_round *round, const struct lineup *lineup);

/* A line-up, a forfeited match or a bye: one of the three pointers is set. */
struct team_item {
    int round;
    uint32_t serial;
    const struct lineup *lineup;
    const struct match *forfeit;
    const struct bye *bye;
};

/*
 * Those of all rounds, in the order in which they were entered. The caller frees the array; NULL
 * when out of memory.
 */
struct team_item *event_team_items(const struct event *event, size_t *count);

#endif
