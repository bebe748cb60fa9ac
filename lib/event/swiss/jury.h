/* Holds another candidate against the best one, to say which criterion turns it down. */
#ifndef LIB_EVENT_SWISS_JURY_H
#define LIB_EVENT_SWISS_JURY_H

#include "lib/event/swiss/bracket.h"

/* A walk down the brackets. Each array has an item for every member of the present one. */
struct jury {
    struct bracket bracket;
    int *best;    /* the fates of the best candidate, after jury_solve() */
    int *demands; /* for the caller to fill; jury_solve() and jury_demands() leave them open */
    bool failed;  /* memory ran out */

    int *scratch;
    struct verdicts best_verdicts, verdicts;
};

/* False when the round has no pairing, or `failed`. The jury is to be freed in either case. */
bool jury_init(struct jury *jury, const struct swiss_field *field);
void jury_free(struct jury *jury);

/* Finds the best candidate of the present bracket. False when there is none, or `failed`. */
bool jury_solve(struct jury *jury);

/* The first criterion by which the best candidate that meets the demands is worse than the best. */
enum criterion jury_demands(struct jury *jury);

#endif
