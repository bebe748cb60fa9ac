/* Which mates, such as players of one club, have to meet if a Swiss round is to be paired at all.
 */
#ifndef LIB_PAIRING_SWISS_EXEMPT_PAIRS_H
#define LIB_PAIRING_SWISS_EXEMPT_PAIRS_H

#include "lib/pairing/swiss/swiss_field.h"

struct mate_test {
    bool (*holds)(const void *context, const struct player *a, const struct player *b);
    const void *context;
};

/*
 * Finds the fewest such pairs. Among as few, it prefers those that leave the round with close
 * scores, then with colours that suit, and then those that the system would pair anyway. It finds
 * none if the round has no pairing in any case.
 *
 * `exempt_with` has an item for each of the event's players. Both players of a pair get the other's
 * starting number there, and the rest is left alone. False when out of memory.
 */
bool exempt_pairs_find(const struct swiss_field *field, struct mate_test mates, int *exempt_with);

#endif
