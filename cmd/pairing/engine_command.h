/* The command lines of JaVaFo and bbpPairings. */
#ifndef CMD_PAIRING_ENGINE_COMMAND_H
#define CMD_PAIRING_ENGINE_COMMAND_H

#include "cmd/service/event/engine_job.h"

enum engine_dialect {
    DIALECT_JAVAFO,
    DIALECT_BBP,
};

/* The strings are the arguments' own; NULL when not given. */
struct engine_command {
    enum engine_dialect dialect;
    bool shows_version, shows_help;
    bool force;
    struct engine_request request;
    const char *output;
    const char *checklist;
};

extern const char engine_usage[];

/* The system that an option of bbpPairings selects; NULL if it is none, or we lack that system. */
const struct pairing_system *engine_command_system(const char *option);

/* Whether the name that the tool is called by, or an argument, is one of theirs. */
bool engine_command_is_meant(int argc, char **argv);

bool engine_command_parse(int argc, char **argv, struct engine_command *out, struct finding *why);

/* Adds the path that the answer goes to; nothing for standard output. */
void engine_command_output_path(const struct engine_command *command, struct buffer *path);
void engine_command_checklist_path(const struct engine_command *command, struct buffer *path);

#endif
