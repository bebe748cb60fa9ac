/*
 * What the jobs do with an event that was read from a crosstable. Such a table may lack players,
 * colours, rounds, starting numbers and tie-breaks; a job that needs them says so.
 */
#ifndef CMD_SERVICE_EVENT_CROSSTABLE_INPUT_H
#define CMD_SERVICE_EVENT_CROSSTABLE_INPUT_H

#include "cmd/service/event/event_job.h"
#include "formats/sheet/crosstable/crosstable_sheet.h"

struct rank_request;
struct section;

/* Each of these readies the event for one job, and is false after a fatal finding. */
bool crosstable_input_for_report_file(struct event_job *job, const struct sheet_event *read);
bool crosstable_input_for_pairing(struct event_job *job, const struct sheet_event *read);

/* `section` is the event's. It `has_more_games` if other inputs have given it results. */
bool crosstable_input_for_ranking(struct event_job *job, const struct sheet_event *read,
                                  const struct rank_request *request, struct section *section,
                                  bool has_more_games);

#endif
