/* The options of `convert`. */
#ifndef CMD_CONVERT_OPTIONS_H
#define CMD_CONVERT_OPTIONS_H

#include "cmd/filter/correction_client.h"
#include "formats/record/export/export.h"

struct convert_options {
    struct export_style style;
    int64_t width;     /* negative unless it is given */
    const char *split; /* the keys, or NULL */
    struct correction_options correcting;
};

extern const struct cli_option convert_option_table[];

/* Whether they go together. If not, that is reported. */
bool convert_options_check(const struct convert_options *own, struct run *run);

/* Whether they ask for some form of record. A correction alone leaves the form as it is. */
bool convert_options_ask_for_form(const struct convert_options *own);

#endif
