/*
 * The arbiter's changes to the matches of teams: results, scores and forfeits. A change is logged.
 * After a refusal the event must not be saved.
 */
#ifndef LIB_EVENT_EDIT_TEAM_AMEND_H
#define LIB_EVENT_EDIT_TEAM_AMEND_H

#include "lib/base/finding.h"
#include "lib/event/event.h"
#include "lib/event/reported/match_report.h"
#include "lib/pairing/team_seating.h"

/* A published match. It stays valid while others are entered. */
struct match_place {
    int round;
    int team; /* either of the two */
};

static inline struct match *match_at_place(const struct event *event, struct match_place place)
{
    return event_team_match(event, place.round, place.team);
}

MESSAGE(MSG_MATCH_LABEL, "round {round}, {first} – {second}");

/* An argument for a message, as "round 2, Oak – Elm". */
#define MATCH_LABEL(event, place)                                                        \
    MESSAGE_OF(MSG_MATCH_LABEL, (place).round,                                           \
               event_team_name(event, match_at_place(event, place)->competitors[WHITE]), \
               event_team_name(event, match_at_place(event, place)->competitors[BLACK]))

/* Publishes the matches of a paired round that only their games tell, so that they can be changed.
 */
void team_amend_open_round(struct event *event, int round);

/* The match with that number, or that of `team`, in a round that is paired. */
bool team_amend_find_number(struct event *event, int round, int number, struct match_place *out,
                            struct finding *why);
bool team_amend_find_team(struct event *event, int round, int team, struct match_place *out,
                          struct finding *why);

/* Whether the match or a game of it has a result. An empty board is none. */
bool team_amend_has_results(const struct event *event, struct match_place place);

/* Who plays in the match. If that is not known, the usual players are seated first. */
struct match_players team_amend_players(struct event *event, struct match_place place);

/* Enters or corrects the result on a board, counted from 1. As everywhere, White's comes first. */
bool team_amend_result(struct event *event, struct match_place place, int board,
                       struct outcome outcome, struct finding *why);

/* Lets the game on a board count as a draw for pairing. */
bool team_amend_adjourn(struct event *event, struct match_place place, int board,
                        struct finding *why);

/* Enters or corrects a score or a forfeit; MATCH_UNPLAYED takes either out again. */
bool team_amend_match(struct event *event, struct match_place place, struct match_outcome outcome,
                      struct finding *why);

/* Sends a team on from a drawn match in the last paired round of a knockout. */
bool team_amend_advance(struct event *event, int team, struct finding *why);

/*
 * For after any results have come in. Refuses a score that the match's games cannot give, and a
 * result that would send another team into a knockout's round that is paired. A score that the
 * games now give is dropped.
 */
bool team_amend_settle(struct event *event, const struct sink *sink);

#endif
