/* The list of tools. */
#ifndef CMD_CLI_TOOLS_H
#define CMD_CLI_TOOLS_H

#include "cmd/cli/tool.h"

#define TOOL(name) extern const struct tool name##_tool;
#include "cmd/cli/tools.def"
#undef TOOL

/* Every tool, then NULL. */
extern const struct tool *const tools[];

/* The tool that answers to `name`, or NULL. */
const struct tool *tool_named(const char *name);

#endif
