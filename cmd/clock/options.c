#include "cmd/clock/options.h"

#include "cmd/cli/now_option.h"

MESSAGE(MSG_CLOCK_MOVES_IS_TABLE, "--moves makes a table: use --to text, tsv, csv or json");

#define AT(member) offsetof(struct clock_options, member)

MESSAGE(MSG_HELP_CLOCK_MOVES, "a row for each half-move, with the time spent and left");

const struct cli_option clock_option_table[] = {
    {"moves", NULL, MSG_HELP_CLOCK_MOVES, cli_flag, AT(moves)},
    {"now", "TIME", MSG_HELP_NOW, cli_now, AT(timing)},
    {0},
};

bool clock_options_check(struct clock_options *own, struct run *run)
{
    struct options *options = &run->options;
    const char *extension = options->output ? strrchr(options->output, '.') : NULL;
    enum format named;

    own->timing.control = options->control;
    if (!own->moves || (FORMAT_BIT(options->format) & TABLE_FORMATS) ||
        options->format == FORMAT_SVG)
        return true;
    /* --moves asks for a table, also in a pipe. */
    if (options->to || (extension && format_parse(slice_of(extension + 1), &named)))
        return run_usage_error(run, MSG_CLOCK_MOVES_IS_TABLE);
    options->format = FORMAT_TEXT;
    return true;
}
