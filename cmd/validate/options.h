/* The options of `validate`. */
#ifndef CMD_VALIDATE_OPTIONS_H
#define CMD_VALIDATE_OPTIONS_H

#include "cmd/cli/run.h"

struct validate_options {
    bool strict;
    bool drop;
    const char *rejects; /* or NULL */
    bool suggest;
    bool repair;
};

extern const struct cli_option validate_option_table[];

/* Whether they go together, and lose no record. If not, that is reported. Settles the format. */
bool validate_options_check(const struct validate_options *own, struct run *run);

#endif
