/* Tells, as notes, which games a table or an event does not count, whatever form the output has. */
#ifndef CMD_SERVICE_EVENT_LEFT_OUT_H
#define CMD_SERVICE_EVENT_LEFT_OUT_H

#include "lib/standings/standings.h"

/* The reports that gave an event no result, such as duplicates and unfinished games. */
void left_out_report_dropped(const struct reported_games *reported, const struct sink *sink);

/* Those, and all else that the tables do not count. `last_round` is 0 for all. False for memory. */
bool left_out_report(const struct standings *standings, const struct reported_games *reported,
                     int last_round, const struct sink *sink);

#endif
