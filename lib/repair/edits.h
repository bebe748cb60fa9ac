/* The edits that may be made to a version of a sheet, and what each costs. */
#ifndef LIB_REPAIR_EDITS_H
#define LIB_REPAIR_EDITS_H

#include "lib/repair/search.h"

/* Tries each edit of one kind after the version's last, and hands the outcome to search_take(). */
void edits_try(struct repair_search *search, const struct sheet_version *version,
               enum edit_group group);

/* About what the cheaper edits of that kind cost. */
cost_t edits_usual_cost(enum edit_group group);

#endif
