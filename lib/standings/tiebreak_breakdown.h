/* Explains one player's or team's tie-breaks: what each round added to each of them. */
#ifndef LIB_STANDINGS_TIEBREAK_BREAKDOWN_H
#define LIB_STANDINGS_TIEBREAK_BREAKDOWN_H

#include "lib/standings/ranking.h"
#include "lib/standings/tiebreak_value.h"

struct tiebreak_breakdown {
    struct tiebreak_part *parts; /* use tiebreak_breakdown_part() */
    size_t result_count;
};

/* Borrows the ranking. False when out of memory; it is to be freed either way. */
bool tiebreak_breakdown_init(struct tiebreak_breakdown *breakdown, const struct ranking *ranking,
                             int who);
void tiebreak_breakdown_free(struct tiebreak_breakdown *breakdown);

/*
 * NULL if that result has no share in that tie-break. A direct encounter's parts are the points
 * made against those who were still tied with the row.
 */
const struct tiebreak_part *tiebreak_breakdown_part(const struct tiebreak_breakdown *breakdown,
                                                    int tiebreak, size_t result);

#endif
