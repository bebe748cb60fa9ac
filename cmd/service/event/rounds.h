/* Pairs an event's next round, or sets boards of its last one by hand. */
#ifndef CMD_SERVICE_EVENT_ROUNDS_H
#define CMD_SERVICE_EVENT_ROUNDS_H

#include "cmd/service/event/event_edit.h"
#include "lib/event/boards.h"

/* For a request that names a round which is still to come. */
MESSAGE(MSG_ROUND_AFTER_LAST, "round {round} is not paired: the last is {last}");
MESSAGE(MSG_SECTION_LACKS_ROUND, "{section} is passed over: its round {round} is not paired");

/*
 * The system pairs the players who are not on the `fixed` boards. If it draws lots, the event keeps
 * their seed. False when findings say why there is no round.
 */
bool rounds_pair_next(struct event_edit *edit, const struct board *fixed, size_t count);

/* The same as an engine does it, to which a Swiss of one player is no fault. */
bool rounds_pair_any_field(struct event_edit *edit, const struct board *fixed, size_t count);

/* Makes these boards in the last round, and compares it with the engine's. False if refused. */
bool rounds_set_boards(struct event_edit *edit, const struct board *boards, size_t count);

/* Whether a game of the last round has no result. An adjourned one counts only if that is asked. */
bool rounds_last_is_open(const struct event *event, bool counts_adjourned);

/* As pairing_present_round(), but that of the play-offs for places if there are any. */
int rounds_present(const struct event *event);

#endif
