/* The options that `pairing` takes. */
#ifndef CMD_PAIRING_OPTIONS_H
#define CMD_PAIRING_OPTIONS_H

#include "cmd/filter/event_request/options.h"

extern const struct cli_option pairing_option_table[];

#endif
