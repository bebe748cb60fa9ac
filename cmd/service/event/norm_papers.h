/* Finds the norms that were made in finished standings, and writes their certificates. */
#ifndef CMD_SERVICE_EVENT_NORM_PAPERS_H
#define CMD_SERVICE_EVENT_NORM_PAPERS_H

#include "cmd/service/event/event_output.h"
#include "lib/standings/standings.h"

/*
 * The standings have sought norms. `player` is NULL for everybody. A norm that is not sure gets a
 * warning in place of a certificate. False after a fatal finding.
 */
bool norm_papers_save(struct event_job *job, const struct standings *standings, const char *player,
                      struct event_output *output);

#endif
