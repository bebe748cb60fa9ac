/* The output of --paper is a page, whether or not --to or the extension of -o say so. */
#ifndef CMD_FILTER_PAPER_FORMAT_H
#define CMD_FILTER_PAPER_FORMAT_H

#include "cmd/cli/run.h"

/* Makes the run's format HTML. False, after a usage error, if the options ask for another. */
bool paper_format_choose(struct run *run);

#endif
