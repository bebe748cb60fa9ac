/* Completions for the shells, made from the option tables. */
#ifndef CMD_CLI_COMPLETION_H
#define CMD_CLI_COMPLETION_H

#include "lib/base/catalogue.h"

/* Adds the script for "bash", "zsh" or "fish". False for any other shell. */
bool completion_write(const char *shell, const struct catalogue *catalogue, struct buffer *out);

#endif
