/* Takes from a section what title norms depend on, as the input of lib/rating. */
#ifndef LIB_STANDINGS_NORM_GAMES_H
#define LIB_STANDINGS_NORM_GAMES_H

#include "lib/rating/norm.h"
#include "lib/standings/section.h"

/* What the user says of the event. All zeros is nothing. */
struct norm_options {
    enum championship championship;
    const char *host; /* a federation's code, in place of the event's; borrowed */
    bool waives_federations;
};

/* Borrows from both. False when out of memory. */
bool norm_event_of_section(struct norm_event *out, const struct section *section,
                           const struct norm_options *options);

/* The games and norms of row `who`. The caller frees it; NULL when out of memory. */
struct norm_report *norm_report_of_row(const struct crosstable *crosstable, int who,
                                       const struct norm_event *event);

#endif
