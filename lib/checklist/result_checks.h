/* The checklist on a change to results by which later rounds have been paired. */
#ifndef LIB_CHECKLIST_RESULT_CHECKS_H
#define LIB_CHECKLIST_RESULT_CHECKS_H

#include "lib/checklist/fide_mode.h"

struct earlier_result;

/* The results of one round before a change. It holds none where no change to them matters. */
struct earlier_results {
    int round;
    struct earlier_result *items; /* of the players, and then of the team matches */
    size_t count;
};

/* Out of memory, it sets the event's `failed`. */
struct earlier_results checklist_results_of(struct event *event, int round);
void earlier_results_free(struct earlier_results *results);

/*
 * Warns if a result that was in has changed since `before`; the players must be the same. That ends
 * FIDE mode, unless the round after it is the last, and has games out or is `running_round`: the
 * one that had some when the arbiter's present changes began, or 0.
 */
void checklist_review_results(struct event *event, const struct earlier_results *before,
                              int running_round, const struct sink *sink);

#endif
