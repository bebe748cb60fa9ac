/* Which rule a pairing breaks, where it is not the Dutch system's. */
#ifndef LIB_PAIRING_DUTCH_VIOLATIONS_H
#define LIB_PAIRING_DUTCH_VIOLATIONS_H

#include "lib/pairing/check.h"
#include "lib/pairing/swiss/swiss_field.h"

/*
 * The `name_faults` of swiss.h. Each bracket is judged as the brackets above had in fact left it. A
 * board that differs from its bracket's best pairing gets the first criterion that the bracket
 * fails; one that only follows from such a fault gets CRITERION_NONE.
 */
bool violations_name_faults(const struct swiss_field *field, const int *expected,
                            struct round_check *check);

#endif
