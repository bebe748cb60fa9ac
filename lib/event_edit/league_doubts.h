/* Warns of likely slips in a league's sheets, which no event is there to catch. */
#ifndef LIB_EVENT_EDIT_LEAGUE_DOUBTS_H
#define LIB_EVENT_EDIT_LEAGUE_DOUBTS_H

#include "lib/base/finding.h"
#include "lib/event/event.h"
#include "lib/event/reported/match_report.h"

/* Scores that add up to more than most do. */
void league_doubts_report_scores(const struct match_reports *reports, const struct sink *sink);

/* Teams whose names differ by one letter, unless that is a last word such as the B of "Oak B". */
void league_doubts_report_names(const struct event *event, const struct sink *sink);

#endif
