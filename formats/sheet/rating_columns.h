/* Which columns of a rating list hold ids, ratings and K, by their headings. Private to this
 * folder. */
#ifndef FORMATS_SHEET_RATING_COLUMNS_H
#define FORMATS_SHEET_RATING_COLUMNS_H

#include "formats/sheet/header.h"
#include "lib/players/rating_entry.h"

/* NO_COLUMN for what the list does not have. */
struct rating_columns {
    size_t ratings[RATING_KIND_COUNT][RATING_SPEED_COUNT];
    size_t k_factors[RATING_SPEED_COUNT];
    size_t id, national_id, flag;
};

/*
 * Also says in *list what they hold; its `is_fide` is to be set. `named_speed` is what the name of
 * the file says, or RATING_SPEED_COUNT.
 */
struct rating_columns rating_columns_find(const struct sheet_header *header,
                                          enum rating_speed named_speed, struct rating_list *list);

#endif
