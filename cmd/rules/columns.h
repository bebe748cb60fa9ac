/* The two tables of `rules`. A failure to start one is reported. */
#ifndef CMD_RULES_COLUMNS_H
#define CMD_RULES_COLUMNS_H

#include "cmd/cli/run.h"

/* Adds a row for each built-in set. */
void rules_list_sets(struct run *run, struct buffer *out);

/* Adds a row for each key, with its value in `rules` unless that is NULL. */
void rules_list_keys(struct run *run, const struct ruleset *rules, struct buffer *out);

#endif
