/* The text of --help, made from what a tool declares. */
#ifndef CMD_CLI_HELP_H
#define CMD_CLI_HELP_H

#include "cmd/cli/tool.h"
#include "lib/base/catalogue.h"

void help_write(const struct tool *tool, const struct catalogue *catalogue, struct buffer *out);

/* The list of the tools, for `arbiter --help`. */
void help_write_overview(const struct catalogue *catalogue, struct buffer *out);

#endif
