/* The table of `convert`, its records as a terminal shows them, and the summary under either. */
#ifndef CMD_CONVERT_COLUMNS_H
#define CMD_CONVERT_COLUMNS_H

#include "cmd/filter/filter.h"

extern const struct tool_table convert_table;

void convert_add_row(struct job *job, struct notation notation);

/* Adds `record` to the output, printable, with its tags faint. */
void convert_add_text(struct job *job, struct slice record);

/* Counts the game for the summary. */
void convert_count(struct job *job);
void convert_summarize(const struct filter_summary *summary, void *arg);

#endif
