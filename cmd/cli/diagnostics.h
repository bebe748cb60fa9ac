/* Findings on standard error, one a line, as compilers write them. For one thread at a time. */
#ifndef CMD_CLI_DIAGNOSTICS_H
#define CMD_CLI_DIAGNOSTICS_H

#include "lib/base/buffer.h"
#include "lib/base/finding.h"

/* Further warnings of one kind are only counted. */
enum {
    MAX_WARNINGS_SHOWN = 10
};

struct diagnostics {
    const char *tool;
    const struct catalogue *catalogue;
    bool colour;
    bool showing_progress;
    size_t errors;
    size_t fatals;
    size_t warnings[FINDING_CODE_COUNT];
    struct buffer line;
    struct buffer words; /* before they are made printable */
};

/* The game, and perhaps the move, that a finding is about. */
struct diagnostic_subject {
    size_t game;               /* counted from 1 in its file; 0 for no game */
    struct slice white, black; /* either may be empty */
    struct slice move;         /* "23...Nd7", or empty */
};

/* Prints a finding, and counts it. `subject` may be NULL. */
void diagnostics_report(struct diagnostics *d, const struct diagnostic_subject *subject,
                        const struct finding *finding);

/* Shows a line that the next one overwrites; an empty one takes it away. */
void diagnostics_progress(struct diagnostics *d, struct slice line);

/* Sums up the warnings that were not shown, and frees. */
void diagnostics_finish(struct diagnostics *d);

#endif
