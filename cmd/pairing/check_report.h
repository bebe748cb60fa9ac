/* --check: pairs the rounds of any number of events anew, and reports what differs. */
#ifndef CMD_PAIRING_CHECK_REPORT_H
#define CMD_PAIRING_CHECK_REPORT_H

#include "cmd/service/event/event_edit.h"

/* Adds the report on the run's files to `out`. False when there is none. */
bool check_events(struct run *run, const struct pairing_request *request, struct buffer *out);

#endif
