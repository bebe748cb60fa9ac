/* The options of `clock`. */
#ifndef CMD_CLOCK_OPTIONS_H
#define CMD_CLOCK_OPTIONS_H

#include "cmd/cli/run.h"
#include "cmd/service/adjudicate/clock_check.h"

struct clock_options {
    bool moves;
    struct clock_check_options timing;
};

extern const struct cli_option clock_option_table[];

/* Whether they go together. If not, that is reported. Settles the format and the control. */
bool clock_options_check(struct clock_options *own, struct run *run);

#endif
