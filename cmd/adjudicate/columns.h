/* The table of `adjudicate` for records, and the summary under it. */
#ifndef CMD_ADJUDICATE_COLUMNS_H
#define CMD_ADJUDICATE_COLUMNS_H

#include "cmd/filter/filter.h"
#include "cmd/service/adjudicate/adjudication.h"

extern const struct tool_table adjudicate_table;

void adjudicate_add_row(struct job *job, const struct adjudication *adjudication);

/* Counts the game for the summary. */
void adjudicate_count(struct job *job, const struct adjudication *adjudication);
void adjudicate_summarize(const struct filter_summary *summary, void *arg);

#endif
