/* Whether a file that a job is to write is also one of its inputs. Files are told by identity. */
#ifndef CMD_SERVICE_OVERWRITE_INPUT_ROLE_H
#define CMD_SERVICE_OVERWRITE_INPUT_ROLE_H

#include <stdbool.h>
#include <stddef.h>

/* Borrows the paths, of which "-" is standard input. */
struct job_inputs {
    const char *const *operands; /* what the job works on: files and folders */
    size_t operand_count;
    const char *const *side_files; /* rule sets, aliases, late entries and the like */
    size_t side_file_count;
};

enum input_role {
    ROLE_NONE,
    ROLE_IN_FOLDER, /* a walk of an operand finds it */
    ROLE_OPERAND,
    ROLE_SIDE_FILE,
};

/* Never ROLE_IN_FOLDER. `path` may be NULL. */
enum input_role input_role_if_named(const struct job_inputs *inputs, const char *path);

/* This one walks the folders. */
enum input_role input_role_of(const struct job_inputs *inputs, const char *path);

#endif
