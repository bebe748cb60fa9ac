/* The options of `convert`. */
#ifndef CMD_CONVERT_OPTIONS_H
#define CMD_CONVERT_OPTIONS_H

#include "cmd/cli/run.h"
#include "formats/record/export/export.h"

struct convert_options {
    struct export_style style;
    int64_t width;
    const char *split; /* the keys, or NULL */
};

extern const struct cli_option convert_option_table[];

/* Whether they go together. If not, that is reported. */
bool convert_options_check(const struct convert_options *own, struct run *run);

#endif
