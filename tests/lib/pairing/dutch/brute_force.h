/* The Dutch system by brute force: every way to finish the round is graded, for every bracket. */
#ifndef TESTS_LIB_PAIRING_DUTCH_BRUTE_FORCE_H
#define TESTS_LIB_PAIRING_DUTCH_BRUTE_FORCE_H

#include "lib/pairing/swiss/swiss_field.h"

enum {
    HANDBOOK_MAX_PLAYERS = 12
};

/* As dutch_match(). False when there is no legal pairing. */
bool brute_force_match(const struct swiss_field *field, int *opponents);

#endif
