/* The options of `select`. */
#ifndef CMD_SELECT_OPTIONS_H
#define CMD_SELECT_OPTIONS_H

#include "cmd/cli/run.h"
#include "cmd/service/select/selection.h"

struct select_options {
    struct cli_list tags, players, results, kinds, positions;
    int64_t min_plies;
    int64_t max_plies; /* -1 for no limit */
    struct selection selection;
};

extern const struct cli_option select_option_table[];

/* Makes the criteria of the selection. A bad one is reported. */
bool select_options_check(struct select_options *own, struct run *run);

void select_options_free(struct select_options *own);

#endif
