/* The edits that may be made to a version of a sheet, and what each costs. */
#ifndef LIB_REPAIR_SWEEP_H
#define LIB_REPAIR_SWEEP_H

#include "lib/repair/search.h"

/* Tries each edit of one kind after the version's last, and hands the outcome to search_take(). */
void sweep_run(struct search *search, const struct version *version, enum sweep sweep);

/* About what the cheaper edits of that kind cost. */
cost_t sweep_usual_cost(enum sweep sweep);

#endif
