/* Pairing an event's next round, whatever its system. */
#ifndef LIB_PAIRING_PAIRING_H
#define LIB_PAIRING_PAIRING_H

#include "lib/pairing/systems.h"

MESSAGE(MSG_PAIRING_TOO_FEW_PLAYERS, "an event needs at least two players");

/* False, with the reason, for an event that its system cannot pair or check. */
bool pairing_knows_system(const struct event *event, struct finding *why);

/* As announced, or as the system counts them for these players. 0 when not known. */
int pairing_total_rounds(const struct event *event);

/* The rounds that are paired, less those of a round robin that only hold games played early. */
int pairing_published_rounds(const struct event *event);

/*
 * The round that is meant when none is named: the last that is published, or once all its results
 * are in, a next one that has results too. 0 when no round is paired.
 */
int pairing_present_round(const struct event *event);

/* Whether every round has been published. */
bool pairing_is_finished(const struct event *event);

/* Whether any game that is paired has no result. */
bool pairing_has_games_out(const struct event *event);

/* Whether the next round needs lots: an initial colour, or sides. */
bool pairing_needs_lots(const struct event *event);

/*
 * Pairs the next round and enters it. The `fixed` boards are the arbiter's, and the system pairs
 * the other players. False when findings say why there is no round; the event is then as it was,
 * unless memory ran out. In a team event the boards are matches, with the numbers of teams.
 */
bool pairing_next(struct event *event, const struct board *fixed, size_t fixed_count,
                  const struct sink *sink);

/*
 * For a system that eliminates: how many places its bracket has in `round`, and who holds one. See
 * `bracket_occupant`.
 */
int pairing_bracket_places(const struct event *event, int round);
int pairing_bracket_occupant(const struct event *event, int round, int place);

/* Notes in the event's log that the arbiter made this board. */
void pairing_log_manual_board(struct event *event, int round, struct board board);

#endif
