/* Pairing an event's next round, whatever its system. */
#ifndef LIB_PAIRING_PAIRING_H
#define LIB_PAIRING_PAIRING_H

#include "lib/base/finding.h"
#include "lib/event/boards.h"

/* False, with the reason, for a team event or a system that is not implemented. */
bool pairing_knows_system(const struct event *event, struct finding *why);

/* As announced or, in a round robin or a knockout, as the players need. 0 when not known. */
int pairing_total_rounds(const struct event *event);

/* Whether every round has been paired. */
bool pairing_is_finished(const struct event *event);

/* Whether any game that is paired has no result. */
bool pairing_has_games_out(const struct event *event);

/* Whether the next round needs lots: an initial colour, or sides. */
bool pairing_needs_lots(const struct event *event);

/*
 * Pairs the next round and enters it. In a Swiss, the `fixed` boards are the arbiter's, and the
 * system pairs the others. False when findings say why there is no round; the event is then as it
 * was, unless memory ran out.
 */
bool pairing_next(struct event *event, const struct board *fixed, size_t fixed_count,
                  const struct sink *sink);

#endif
