/* --paper: result slips and place cards. */
#ifndef CMD_PAIRING_PAPERS_H
#define CMD_PAIRING_PAPERS_H

#include "cmd/filter/event_request/request.h"

/* Checks the options together, and writes the paper as the run's output. */
void papers_write(struct run *run, const struct pairing_options *own,
                  const struct pair_request *request);

#endif
