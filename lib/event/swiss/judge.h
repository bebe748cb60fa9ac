/* Holds another candidate against the best one, to say which criterion turns it down. */
#ifndef LIB_EVENT_SWISS_JUDGE_H
#define LIB_EVENT_SWISS_JUDGE_H

#include "lib/event/swiss/bracket.h"

/* A walk down the brackets. Each array has an item for every member of the present one. */
struct judge {
    struct bracket bracket;
    int *best;    /* the fates of the best candidate, after judge_solve() */
    int *demands; /* for the caller to fill; judge_solve() and judge_demands() leave them open */
    bool failed;  /* memory ran out */

    int *scratch;
    struct verdicts best_verdicts, verdicts;
};

/* False when the round has no pairing, or `failed`. The judge is to be freed in either case. */
bool judge_init(struct judge *judge, const struct field *field);
void judge_free(struct judge *judge);

/* Finds the best candidate of the present bracket. False when there is none, or `failed`. */
bool judge_solve(struct judge *judge);

/* The first criterion by which the best candidate that meets the demands is worse than the best. */
enum criterion judge_demands(struct judge *judge);

#endif
