/* From what was read to the contests that get a table each. */
#ifndef CMD_STANDINGS_GATHER_H
#define CMD_STANDINGS_GATHER_H

#include "cmd/standings/request.h"

/* The contests borrow from `intake`. False after a fatal finding. */
bool gather_contests(struct intake *intake, const struct request *request,
                     struct contest_list *out);

#endif
