/* One contestant's tie-breaks, taken apart: what each outing added to each of them. */
#ifndef LIB_EVENT_STANDINGS_ACCOUNT_H
#define LIB_EVENT_STANDINGS_ACCOUNT_H

#include "lib/event/standings/gauge.h"
#include "lib/event/standings/ranking.h"

struct account {
    struct part *parts; /* use account_part() */
    size_t outing_count;
};

/* Borrows the ranking. False when out of memory; the account is to be freed either way. */
bool account_init(struct account *account, const struct ranking *ranking, int who);
void account_free(struct account *account);

/*
 * NULL if that outing has no share in that tie-break. A direct encounter's parts are the points
 * made against those who were still tied with the contestant.
 */
const struct part *account_part(const struct account *account, int tiebreak, size_t outing);

#endif
