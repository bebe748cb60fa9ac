/* Compares another pairing of a bracket with the best, to find the criterion that it fails. */
#ifndef LIB_PAIRING_DUTCH_COMPARE_PAIRINGS_H
#define LIB_PAIRING_DUTCH_COMPARE_PAIRINGS_H

#include "lib/pairing/dutch/bracket.h"

/* A walk down the brackets. Each array has an item for every member of the present one. */
struct pairing_comparison {
    struct dutch_bracket bracket;
    int *best;        /* the partners in the best candidate, after compare_pairings_find_best() */
    int *constraints; /* for the caller to fill; each search below clears them */
    bool failed;      /* memory ran out */

    int *scratch;
    struct candidate_costs best_costs, costs;
};

/* False when the round has no pairing, or `failed`. It is to be freed in either case. */
bool compare_pairings_init(struct pairing_comparison *comparison, const struct swiss_field *field);
void compare_pairings_free(struct pairing_comparison *comparison);

/* Finds the best candidate of the present bracket. False when there is none, or `failed`. */
bool compare_pairings_find_best(struct pairing_comparison *comparison);

/* The first criterion by which the best candidate under the constraints is worse than the best. */
enum dutch_criterion compare_pairings_constrained(struct pairing_comparison *comparison);

#endif
