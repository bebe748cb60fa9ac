/* Who plays: starting numbers, late entries, byes and withdrawals. Each change is logged. */
#ifndef LIB_EVENT_EDIT_ENTRANTS_H
#define LIB_EVENT_EDIT_ENTRANTS_H

#include "lib/base/finding.h"
#include "lib/event/event.h"

/* For qsort(): the stronger of two players comes first. */
int entrants_compare_strength(const void *left, const void *right);

/* Numbers a fresh list of players by rating, then title, then name. */
void entrants_number(struct event *event);
void entrants_number_as_listed(struct event *event);

/* The player of the event whom `entrant` repeats: by id, or else by name, rating and birth. */
const struct player *entrants_find_same(const struct event *event, const struct player *entrant);

/*
 * Enters a copy of `entrant` under the number that the rating deserves, and returns it; those below
 * move down by one. The rounds that are paired are missed. 0 on failure. `stronger` is 0, or the
 * number that a stronger entrant has just got, above which the search need not go.
 */
int entrants_add(struct event *event, const struct player *entrant, int stronger,
                 struct finding *why);

/* Writes down the virtual points that the Baku method gives the present players. */
void entrants_fix_baku_group(struct event *event);

/* From the next round on. */
void entrants_withdraw(struct event *event, int number);
/* Takes back a withdrawal, and every bye that is booked for a round to come. */
void entrants_rejoin(struct event *event, int number);

/* Books a full, half or zero bye, for a round to come or for one that the player missed. */
bool entrants_book_bye(struct event *event, int number, int round, enum entry_kind kind,
                       struct finding *why);

/* Takes back the bye that is booked for a round to come. */
void entrants_cancel_bye(struct event *event, int number, int round);

/* Sets each player's `rank` by points, and then by number. False when out of memory. */
bool entrants_rank(struct event *event);

#endif
