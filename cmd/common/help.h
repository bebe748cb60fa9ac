/* The text of --help, made from what a tool declares. */
#ifndef CMD_COMMON_HELP_H
#define CMD_COMMON_HELP_H

#include "cmd/common/tool.h"
#include "lib/base/buffer.h"

void help_write(const struct tool *tool, struct buffer *out);

#endif
