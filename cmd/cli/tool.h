/* What a tool declares. Parsing, --help and the shells' completions are all made from it. */
#ifndef CMD_CLI_TOOL_H
#define CMD_CLI_TOOL_H

#include "formats/render/format.h"
#include "lib/base/finding.h"

enum exit_status {
    EXIT_CLEAN = 0,
    EXIT_FAULTS = 1,  /* done, and the input has errors */
    EXIT_TROUBLE = 2, /* not done */
};

struct cli_option {
    const char *name; /* without the dashes; NULL ends a table */
    /*
     * NULL for a flag; else "N", "FILE", "DIR"… or the choices, "a|b|c", which are enforced. One in
     * square brackets may be left out before another option or the end, and `take` then gets NULL.
     */
    const char *value;
    const struct message_code *help;
    /* Stores `value` at `target`. On failure the message of *why says what is expected. */
    bool (*take)(void *target, const char *value, struct finding *why);
    size_t offset; /* of the target, in the tool's own struct of options */
    char letter;
    bool is_output; /* its FILE is written; any other option's FILE is an input */
};

/* Ready-made `take` functions, by the type of their target. */
bool cli_flag(void *target, const char *value, struct finding *why);   /* bool */
bool cli_string(void *target, const char *value, struct finding *why); /* const char * */
bool cli_number(void *target, const char *value, struct finding *why); /* int64_t, from 0 */
bool cli_append(void *target, const char *value, struct finding *why); /* struct cli_list */

/* The help of options that several tools declare. */
MESSAGE(MSG_HELP_NOW, "judge the clocks of games in progress as of TIME");
MESSAGE(MSG_HELP_QUIET, "write nothing to standard output");

/* What several `take` functions say. */
MESSAGE(MSG_CLI_EXPECTED_MOVE_NUMBER, "expected a move such as 23w or 23b");

/* Whether the value is "a|b|c", and not "N|all". */
bool cli_has_choices(const struct cli_option *option);

/* The values of an option that may be repeated. */
struct cli_list {
    const char **items;
    size_t count;
    size_t capacity;
};

void cli_list_free(struct cli_list *list);

/* Frees the lists that the options of `table` have filled in `own`. */
void cli_free_lists(const struct cli_option *table, void *own);

/* One of the jobs of a tool that has several. */
struct cli_verb {
    const char *name; /* NULL ends a table */
    const char *operands;
    const struct message_code *help;
};

/* The shared options that a tool takes, beyond --to, --color, --help and --version. */
enum shared_options {
    SHARED_OUTPUT = 1 << 0,  /* -o, --force, --fields, -q, --lenient */
    SHARED_RULES = 1 << 1,   /* --game, --rules, --set */
    SHARED_INPUT = 1 << 2,   /* --encoding, -j */
    SHARED_CONTROL = 1 << 3, /* --control */
    SHARED_ALL = SHARED_OUTPUT | SHARED_RULES | SHARED_INPUT | SHARED_CONTROL,
};

struct tool {
    const char *name;
    const struct message_code *summary; /* one line */
    const char *operands;               /* "[FILE...]" */
    const char *examples;               /* whole lines, each indented by two spaces */
    const struct cli_option *options;
    const struct cli_verb *verbs; /* or NULL. With verbs, -1 and -/+ are operands */
    enum shared_options shared;
    unsigned formats;                  /* FORMAT_BITs */
    enum format piped_format;          /* the default when output is not a terminal */
    int (*run)(int argc, char **argv); /* argv[0] is the name that it was called by */
};

#endif
