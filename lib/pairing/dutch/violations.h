/* Which rule a pairing breaks, where it is not the Dutch system's. */
#ifndef LIB_PAIRING_DUTCH_VIOLATIONS_H
#define LIB_PAIRING_DUTCH_VIOLATIONS_H

#include "lib/pairing/swiss/swiss_field.h"

/*
 * `opponents` gives each contender's index of the one whom it met, or NO_VERTEX. Each bracket is
 * judged as the brackets above had in fact left it. A contender whose lot differs from the best
 * gets the first criterion that the bracket fails; the others, whose boards at most follow from
 * such a fault, get CRITERION_NONE. False when out of memory.
 */
bool violations_find(const struct swiss_field *field, const int *opponents,
                     enum dutch_criterion *violations);

#endif
