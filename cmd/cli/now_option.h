/* The --now of the tools that judge games in progress. */
#ifndef CMD_CLI_NOW_OPTION_H
#define CMD_CLI_NOW_OPTION_H

#include "cmd/cli/tool.h"

/* A `take` function for a struct clock_check_options. The word "now" is the present moment. */
bool cli_now(void *target, const char *value, struct finding *why);

#endif
