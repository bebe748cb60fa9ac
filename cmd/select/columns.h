/* The table of `select`, and the summary under it. */
#ifndef CMD_SELECT_COLUMNS_H
#define CMD_SELECT_COLUMNS_H

#include "cmd/filter/filter.h"
#include "cmd/service/select/selection.h"

extern const struct tool_table select_table;

void select_add_row(struct job *job);
void select_summarize(const struct filter_summary *summary, const struct selection *selection);

#endif
