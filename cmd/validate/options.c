#include "cmd/validate/options.h"

#include <unistd.h>

#include "formats/io/path.h"

MESSAGE(MSG_VALIDATE_DROP_LOSES_GAMES,
        "--drop would lose the unsound games of {file} for good; keep them with --rejects FILE");
MESSAGE(MSG_VALIDATE_REJECTS_IS_INPUT, "--rejects would replace {file}, which is an input");
MESSAGE(MSG_VALIDATE_REJECTS_IS_OUTPUT, "--rejects and -o name the same file");
MESSAGE(MSG_VALIDATE_REJECTS_IS_STANDARD_OUTPUT,
        "--rejects names the file that standard output goes to");
MESSAGE(MSG_VALIDATE_SUGGEST_ONLY_LISTS,
        "--suggest only lists; it does not go with --repair, --drop or --rejects");
MESSAGE(MSG_VALIDATE_SUGGEST_LOSES_GAMES,
        "--suggest would replace the games of {file} with a table; --force allows it");
MESSAGE(MSG_VALIDATE_SUGGEST_IS_TABLE,
        "--suggest writes a table, not records: give --to text, tsv, csv or json");

#define AT(member) offsetof(struct validate_options, member)

MESSAGE(MSG_HELP_VALIDATE_STRICT, "report mere spelling too, and make every warning an error");
MESSAGE(MSG_HELP_VALIDATE_DROP, "leave unsound games out of the records");
MESSAGE(MSG_HELP_VALIDATE_REJECTS, "move unsound games to FILE");
MESSAGE(MSG_HELP_VALIDATE_SUGGEST,
        "list the likeliest edits that would make each unsound game legal");
MESSAGE(MSG_HELP_VALIDATE_REPAIR, "mend a scoresheet slip where one edit is clearly the best");

const struct cli_option validate_option_table[] = {
    {"strict", NULL, MSG_HELP_VALIDATE_STRICT, cli_flag, AT(strict)},
    {"drop", NULL, MSG_HELP_VALIDATE_DROP, cli_flag, AT(drop)},
    {"rejects", "FILE", MSG_HELP_VALIDATE_REJECTS, cli_string, AT(rejects), .is_output = true},
    {"suggest", NULL, MSG_HELP_VALIDATE_SUGGEST, cli_flag, AT(suggest)},
    {"repair", NULL, MSG_HELP_VALIDATE_REPAIR, cli_flag, AT(repair)},
    {0},
};

/* --suggest only lists, so its output is a table wherever it goes. */
static bool check_suggest(const struct validate_options *own, struct run *run)
{
    struct options *options = &run->options;

    if (own->repair || own->drop || own->rejects)
        return run_usage_error(run, MSG_VALIDATE_SUGGEST_ONLY_LISTS);
    if (!options->force && options_path_is_input(options, options->output))
        return run_usage_error(run, MSG_VALIDATE_SUGGEST_LOSES_GAMES, options->output);
    if (options->format == FORMAT_RECORDS && (options->to || options->output))
        return run_usage_error(run, MSG_VALIDATE_SUGGEST_IS_TABLE);
    if (options->format == FORMAT_RECORDS)
        options->format = FORMAT_TSV;
    return true;
}

bool validate_options_check(const struct validate_options *own, struct run *run)
{
    const struct options *options = &run->options;

    if (own->suggest)
        return check_suggest(own, run);
    if (own->drop && !own->rejects && options_path_is_input(options, options->output))
        return run_usage_error(run, MSG_VALIDATE_DROP_LOSES_GAMES, options->output);
    if (options_path_is_input(options, own->rejects))
        return run_usage_error(run, MSG_VALIDATE_REJECTS_IS_INPUT, own->rejects);
    if (own->rejects && options->output && path_is_same_target(own->rejects, options->output))
        return run_usage_error(run, MSG_VALIDATE_REJECTS_IS_OUTPUT);
    if (own->rejects && !options->output && !options->quiet &&
        !slice_starts(slice_of(own->rejects), "/dev/") &&
        path_is_open_as(own->rejects, STDOUT_FILENO))
        return run_usage_error(run, MSG_VALIDATE_REJECTS_IS_STANDARD_OUTPUT);
    return true;
}
