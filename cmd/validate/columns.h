/* The two tables of `validate`, and the summary under them. */
#ifndef CMD_VALIDATE_COLUMNS_H
#define CMD_VALIDATE_COLUMNS_H

#include "cmd/filter/filter.h"
#include "cmd/service/validate/validation.h"

extern const struct tool_table validate_table;
extern const struct tool_table validate_suggestion_table;

void validate_add_row(struct job *job);
void validate_add_suggestion_rows(struct job *job, const struct validation *validation);

/* Counts the game for the summary. */
void validate_count(struct job *job, const struct validation *validation);
void validate_summarize(const struct filter_summary *summary, void *arg);

#endif
