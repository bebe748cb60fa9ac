/* The text of --help, made from what a tool declares. */
#ifndef CMD_CLI_HELP_H
#define CMD_CLI_HELP_H

#include "cmd/cli/tool.h"
#include "lib/base/buffer.h"

void help_write(const struct tool *tool, struct buffer *out);

#endif
