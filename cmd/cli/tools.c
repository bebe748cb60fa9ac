#include "cmd/cli/tools.h"

const struct tool *const tools[] = {
#define TOOL(name) &name##_tool,
#include "cmd/cli/tools.def"
#undef TOOL
    NULL,
};

const struct tool *tool_named(const char *name)
{
    for (const struct tool *const *tool = tools; *tool; tool++)
        if (strcmp((*tool)->name, name) == 0)
            return *tool;
    return NULL;
}
