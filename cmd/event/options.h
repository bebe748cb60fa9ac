/* The options of `event`, as they were written. */
#ifndef CMD_EVENT_OPTIONS_H
#define CMD_EVENT_OPTIONS_H

#include "cmd/filter/event_request/options.h"

/* A string that is not given is NULL. */
struct verb_options {
    struct pairing_options setup; /* stands first, for SETUP_OPTIONS */
    const char *by, *section;
    bool all, close, drop, rest, cancel;
    const char *speed;
    struct cli_list lists, from;
};

extern const struct cli_option event_option_table[];

/* Whether that row of the table is one of SETUP_OPTIONS. */
static inline bool verb_options_is_setup(const struct cli_option *option)
{
    return option->offset < offsetof(struct pairing_options, event);
}

/* Whether the command line has given that row of the table. */
bool verb_options_have(const struct verb_options *own, const struct cli_option *option);

#endif
