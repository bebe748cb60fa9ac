/* From what was read to the contests that get a table each. */
#ifndef CMD_STANDINGS_GATHER_H
#define CMD_STANDINGS_GATHER_H

#include "cmd/standings/request.h"

/* The contests borrow from `intake`. False after a fatal finding. */
bool gather_contests(struct event_inputs *inputs, const struct standings_arguments *request,
                     struct contest_list *out);

#endif
