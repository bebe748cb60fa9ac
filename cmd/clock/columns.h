/* The tables of `clock`, and the summary under them. */
#ifndef CMD_CLOCK_COLUMNS_H
#define CMD_CLOCK_COLUMNS_H

#include "cmd/filter/filter.h"
#include "formats/record/times/timing.h"

extern const struct tool_table clock_table;
extern const struct tool_table clock_running_table; /* its text also shows the clock that runs */
extern const struct tool_table clock_move_table;

/* A game with no moves has one row, also `by_move`. */
void clock_add_rows(struct job *job, const struct timing *timing, bool by_move);

/* Counts the game for the summary. */
void clock_count(struct job *job, const struct timing *timing);
void clock_summarize(const struct filter_summary *summary, void *arg);

#endif
