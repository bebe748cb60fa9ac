/*
 * Whether the players below a bracket can all still be paired (criteria C4 and C5). A matching
 * without weights answers that.
 */
#ifndef LIB_PAIRING_DUTCH_COMPLETION_H
#define LIB_PAIRING_DUTCH_COMPLETION_H

#include "lib/pairing/dutch/bracket.h"

/* How many vertices a largest matching leaves single; -1 when out of memory. */
int completion_count_singles(const struct graph *graph);

/* Whether the whole field can be paired and, if it is odd, the lowest score that can sit out. */
enum matching_status completion_bye_score(const struct dutch_bracket *top, event_points *score);

bool completion_may_have_bye(const struct dutch_bracket *bracket, int player_index);

/*
 * Whether the floaters among `partners` can all be paired in the next bracket, with at most one of
 * its residents left over, and the round then be finished. MATCHING_NONE may also mean "not sure".
 */
enum matching_status completion_with_full_next(const struct dutch_bracket *bracket,
                                               const int *partners);

/* Whether the round can be finished after the pairs that `mate` makes up to the next group's end.
 */
enum matching_status completion_after_next(const struct dutch_bracket *bracket, const int *mate);

#endif
