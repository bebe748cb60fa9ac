/* The command line: the options that tools share, and the parser. */
#ifndef CMD_CLI_OPTIONS_H
#define CMD_CLI_OPTIONS_H

#include "cmd/cli/tool.h"
#include "cmd/service/overwrite/input_role.h"
#include "formats/io/encoding.h"
#include "lib/ruleset/ruleset.h"

struct options {
    struct cli_list files;      /* the operands */
    struct cli_list side_files; /* the inputs that options name */
    const char *to;             /* as given, or NULL */
    enum format format;         /* from --to, else from -o, else the default */
    const char *output;         /* NULL for standard output */
    const char *fields;         /* or NULL */
    const char *color;          /* as given, or NULL */
    bool colour;                /* whether the output gets any */
    bool quiet;
    bool force;
    bool lenient;
    const struct game *game;     /* or NULL */
    const char *rules_name;      /* --rules as given, or NULL */
    struct cli_list settings;    /* each --set */
    struct rules_request *rules; /* those two, checked; NULL without either */
    const char *control;         /* or NULL */
    struct encoding encoding;
    int64_t jobs; /* at least 1 */
    bool help;
    bool version;
};

/* Calls `visit` for a tool's own options, then for the shared ones that it takes. */
void options_each(const struct tool *tool,
                  void (*visit)(void *context, const struct cli_option *option, bool shared),
                  void *context);

/* *out is to be freed in either case. `own` takes the tool's own options. */
bool options_parse(const struct tool *tool, int argc, char **argv, struct options *out, void *own,
                   struct finding *why);

void options_free(struct options *options);

/* Makes `rules` anew from `rules_name` and `settings`.  */
bool options_load_rules(struct options *options, struct finding *why);

/* The operands, or else standard input, and the files of options. Borrows from `options`. */
struct job_inputs options_inputs(const struct options *options);

/* Whether the file `path` is one of those; lying in a folder is not enough. NULL is not. */
bool options_path_is_input(const struct options *options, const char *path);

/* Adds the names that --to takes. */
void options_add_formats(const struct tool *tool, const char *separator, struct buffer *out);

/* What --color and NO_COLOR say for the stream `fd`. */
bool options_colour_for(const struct options *options, int fd);

#endif
