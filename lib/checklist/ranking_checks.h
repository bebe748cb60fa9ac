/* The checklist on standings, and on the ranks that a report file states. Nothing is logged. */
#ifndef LIB_CHECKLIST_RANKING_CHECKS_H
#define LIB_CHECKLIST_RANKING_CHECKS_H

#include "lib/standings/standings.h"

MESSAGE(MSG_CHECKLIST_BUCHHOLZ,
        "the tie-break {tiebreak} is a Buchholz, which FIDE rules out in a round robin");

/* Warns of what FIDE would not take in these tables, which have the rounds up to `last_round`. */
void checklist_review_standings(const struct standings *standings, int last_round,
                                const struct sink *sink);

/*
 * Warns if the players' stated ranks contradict their points, or the event's own tie-breaks. An
 * event with games out is passed. False when out of memory.
 */
bool checklist_review_stated_ranks(const struct event *event, const struct sink *sink);

#endif
