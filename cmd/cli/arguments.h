/* The syntax of a command line. options.h gives the shared options their meaning. */
#ifndef CMD_CLI_ARGUMENTS_H
#define CMD_CLI_ARGUMENTS_H

#include "cmd/cli/options.h"

/*
 * Hands each option to its `take`, and each operand to shared->files. It reads on after a fault, so
 * that --help and --color work wherever they stand; *why is the first.
 */
bool arguments_read(const struct tool *tool, int argc, char **argv, struct options *shared,
                    void *own, struct finding *why);

/* Ends a message with the choices "a|b|c", and with the nearest of them to `word`. */
void arguments_suggest(struct slice word, struct slice choices, struct finding *why);

#endif
