/* From what was read to the contests that get a table each. */
#ifndef CMD_SERVICE_EVENT_RANK_SECTIONS_H
#define CMD_SERVICE_EVENT_RANK_SECTIONS_H

#include "cmd/standings/options.h"

/* The contests borrow from `intake`. False after a fatal finding. */
bool gather_contests(struct event_inputs *inputs, const struct standings_arguments *request,
                     struct section_list *out);

#endif
