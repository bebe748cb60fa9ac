/* The command lines of JaVaFo and bbpPairings. */
#ifndef CMD_PAIRING_ENGINE_COMMAND_H
#define CMD_PAIRING_ENGINE_COMMAND_H

#include "lib/base/finding.h"

enum engine_dialect {
    DIALECT_JAVAFO,
    DIALECT_BBP,
};

enum engine_task {
    TASK_NONE,
    TASK_PAIR,
    TASK_CHECK,
    TASK_GENERATE,
};

/* The strings are the arguments' own; NULL when not given. */
struct engine_command {
    enum engine_dialect dialect;
    enum engine_task task;
    bool shows_version, shows_help, baku, writes_list;
    const char *input; /* the event, or the generator's model */
    const char *settings;
    const char *output;
    const char *list;
    int round; /* the only one to check; 0 for all */
    bool has_seed;
    uint64_t seed;
};

extern const char engine_usage[];

/* Whether the name that the tool is called by, or an argument, is one of theirs. */
bool engine_command_is_meant(int argc, char **argv);

bool engine_command_parse(int argc, char **argv, struct engine_command *out, struct finding *why);

#endif
