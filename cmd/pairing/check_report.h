/* The columns and the summary of --check: a row for each board that differs. */
#ifndef CMD_PAIRING_CHECK_REPORT_H
#define CMD_PAIRING_CHECK_REPORT_H

#include "cmd/filter/event_client.h"
#include "cmd/service/event/event_pair.h"

/* Checks the run's files, with the set-up and the round of `request`. False if there is no report.
 */
bool check_report_write(struct event_client *client, const struct pair_request *request);

#endif
