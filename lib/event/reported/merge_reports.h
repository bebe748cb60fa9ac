/* Counts each game once, however many reports of it there are. Private to this folder. */
#ifndef LIB_EVENT_REPORTED_MERGE_REPORTS_H
#define LIB_EVENT_REPORTED_MERGE_REPORTS_H

#include "lib/event/reported/reported_games.h"

/* Drops all but one report of each game, once the players are identified. False for memory. */
bool merge_reports(struct reported_games *reported, const struct sink *sink);

#endif
