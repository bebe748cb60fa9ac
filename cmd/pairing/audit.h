/* --check: pairs the rounds of any number of events anew, and reports what differs. */
#ifndef CMD_PAIRING_AUDIT_H
#define CMD_PAIRING_AUDIT_H

#include "cmd/pairing/desk.h"

/* Adds the report on the run's files to `out`. False when there is none. */
bool check_events(struct run *run, const struct pairing_request *request, struct buffer *out);

#endif
