/* The line that long work shows on a terminal: games, rate and time left. */
#ifndef CMD_FILTER_PROGRESS_H
#define CMD_FILTER_PROGRESS_H

#include "cmd/cli/diagnostics.h"

struct progress_line {
    bool is_on;
    int64_t start_ms;
    int64_t due_ms;
};

/* It stays off unless standard error is a terminal. */
void progress_start(struct progress_line *progress);

/* Shows the line, if one is due. `share` is from 0 to 1, or negative if it is not known. */
void progress_show(struct progress_line *progress, struct diagnostics *diagnostics, size_t games,
                   double share);

#endif
