/* Finds the player or team of a crosstable that a user means. */
#ifndef LIB_STANDINGS_FIND_ROW_H
#define LIB_STANDINGS_FIND_ROW_H

#include "lib/base/finding.h"
#include "lib/standings/crosstable.h"

/* The index of the row, by the rules of lookup_one(); or NOBODY, with the cause in *why. */
int crosstable_find_row(const struct crosstable *crosstable, struct slice name,
                        struct finding *why);

#endif
