/* The options and the operand of `rules`. */
#ifndef CMD_RULES_OPTIONS_H
#define CMD_RULES_OPTIONS_H

#include "cmd/cli/run.h"

struct rules_options {
    bool keys;
};

extern const struct cli_option rules_option_table[];

/* Takes the operand as --rules. A fault is reported. */
bool rules_options_check(struct run *run);

/* The rule set that the command line names or changes. False if there is none. */
bool rules_options_find_set(const struct options *options, struct ruleset *out);

#endif
