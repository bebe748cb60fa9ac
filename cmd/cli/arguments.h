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

/* False, with the choices in *why, if the option has some and `value` is none of them. */
bool arguments_check_choice(const struct cli_option *option, const char *value,
                            struct finding *why);

/* Sets *out to say that one of the choices "a|b|c" is expected, and which is nearest to `word`. */
void arguments_expect_choice(struct slice word, struct slice choices, struct message *out);

/* Makes *why say that `value` is bad for the option, for the reason in `refusal`. Returns false. */
bool arguments_refuse_value(const char *option, struct slice value, const struct finding *refusal,
                            struct finding *why);

#endif
