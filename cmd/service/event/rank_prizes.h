/* Reads a sheet of prizes, awards them by the standings, and writes the list. */
#ifndef CMD_SERVICE_EVENT_RANK_PRIZES_H
#define CMD_SERVICE_EVENT_RANK_PRIZES_H

#include "cmd/service/event/event_rank.h"

/* False after a fatal finding. The fund borrows `path`, and is to be freed either way. */
bool rank_prizes_read(struct event_job *job, const char *path, struct prize_fund *fund);

/* Saves the list as the output. False after a fatal finding. */
bool rank_prizes_save(struct event_inputs *inputs, const struct rank_request *request,
                      const struct ranked_tables *tables, struct event_output *output);

/*
 * Warns of each of the request's sections that has rounds or games to come, and returns whether
 * there was one.
 */
bool rank_warn_of_unfinished(const struct event_inputs *inputs, const struct rank_request *request,
                             const struct section_list *sections);

#endif
