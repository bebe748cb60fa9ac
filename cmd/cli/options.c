#include "cmd/cli/options.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#include "cmd/cli/arguments.h"
#include "formats/io/input.h"
#include "formats/io/output.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_CLI_NO_SUCH_GAME, "no such game");
MESSAGE(MSG_CLI_EXPECTED_FILE, "expected the name of a file");
MESSAGE(MSG_CLI_FORMAT_LOSES_GAMES,
        "--to {format} would replace the games of {file}, which is an input; --force allows it");
MESSAGE(MSG_CLI_EXTENSION_NOT_WRITTEN,
        "the extension of -o asks for {format}, which {tool} does not write: {expected}");
MESSAGE(MSG_CLI_FIELDS_OF_RECORDS, "--fields picks the columns of a table, not of records");

enum {
    MAX_RULES_FILE_SIZE = 1 << 20,
    MAX_JOBS = 256,
    MAX_QUOTED_FORMAT_BYTES = 80,
    MAX_QUOTED_PATH_BYTES = 200,
};

static bool take_game(void *target, const char *value, struct finding *why)
{
    const struct game **game = target;

    *game = game_named(slice_of(value));
    return *game || finding_set(why, FINDING_USAGE, MSG_CLI_NO_SUCH_GAME);
}

static bool take_encoding(void *target, const char *value, struct finding *why)
{
    return encoding_parse(value, target, why);
}

static bool take_control(void *target, const char *value, struct finding *why)
{
    struct control control;

    return control_parse_sure(slice_of(value), &control, why) && cli_string(target, value, why);
}

static bool take_output(void *target, const char *value, struct finding *why)
{
    if (!*value)
        return finding_set(why, FINDING_USAGE, MSG_CLI_EXPECTED_FILE);
    return cli_string(target, strcmp(value, "-") == 0 ? NULL : value, why);
}

#define AT(member) offsetof(struct options, member)

struct shared_option {
    enum shared_options group; /* 0 for what every tool takes */
    struct cli_option option;
};

MESSAGE(MSG_HELP_TO, "the form of the output");
MESSAGE(MSG_HELP_OUTPUT, "replace FILE, in the format and compression of its extension");
MESSAGE(MSG_HELP_FIELDS, "the columns of a table, between commas");
MESSAGE(MSG_HELP_LENIENT, "exit with 0 although the input has errors");
MESSAGE(MSG_HELP_GAME, "the kind of game, whatever the records say");
MESSAGE(MSG_HELP_RULE_SET, "the rule set; 'arbiter rules' lists them");
MESSAGE(MSG_HELP_SET, "change one key of the rule set; may be repeated");
MESSAGE(MSG_HELP_CONTROL, "the time control, such as 90m+30s, whatever the records say");
MESSAGE(MSG_HELP_ENCODING, "the encoding of input that is not UTF-8 (default: found by content)");
MESSAGE(MSG_HELP_JOBS, "the number of threads (default: one a core)");
MESSAGE(MSG_HELP_COLOR, "when to use colour");
MESSAGE(MSG_HELP_HELP, "show this help");
MESSAGE(MSG_HELP_FORCE, "replace an input, an event or an archive even if something is lost");
MESSAGE(MSG_HELP_VERSION, "show the version");

/* Ends with a NULL name. */
static const struct shared_option shared_option_table[] = {
    {0, {"to", "FORMAT", MSG_HELP_TO, cli_string, AT(to)}},
    {SHARED_OUTPUT, {"output", "FILE", MSG_HELP_OUTPUT, take_output, AT(output), 'o', true}},
    {SHARED_OUTPUT, {"force", NULL, MSG_HELP_FORCE, cli_flag, AT(force)}},
    {SHARED_OUTPUT, {"fields", "LIST", MSG_HELP_FIELDS, cli_string, AT(fields)}},
    {SHARED_OUTPUT, {"quiet", NULL, MSG_HELP_QUIET, cli_flag, AT(quiet), 'q'}},
    {SHARED_OUTPUT, {"lenient", NULL, MSG_HELP_LENIENT, cli_flag, AT(lenient)}},
    {SHARED_RULES, {"game", GAME_CHOICES, MSG_HELP_GAME, take_game, AT(game)}},
    {SHARED_RULES, {"rules", "NAME|FILE", MSG_HELP_RULE_SET, cli_string, AT(rules_name)}},
    {SHARED_RULES, {"set", "KEY=VALUE", MSG_HELP_SET, cli_append, AT(settings)}},
    {SHARED_CONTROL, {"control", "SPEC", MSG_HELP_CONTROL, take_control, AT(control)}},
    {SHARED_INPUT, {"encoding", "NAME", MSG_HELP_ENCODING, take_encoding, AT(encoding)}},
    {SHARED_INPUT, {"jobs", "N", MSG_HELP_JOBS, cli_number, AT(jobs), 'j'}},
    {0, {"color", "auto|always|never", MSG_HELP_COLOR, cli_string, AT(color)}},
    {0, {"help", NULL, MSG_HELP_HELP, cli_flag, AT(help), 'h'}},
    {0, {"version", NULL, MSG_HELP_VERSION, cli_flag, AT(version)}},
    {0},
};

static bool has_own_option(const struct tool *tool, const char *name)
{
    for (const struct cli_option *option = tool->options; option && option->name; option++)
        if (strcmp(option->name, name) == 0)
            return true;
    return false;
}

void options_each(const struct tool *tool,
                  void (*visit)(void *context, const struct cli_option *option, bool shared),
                  void *context)
{
    for (const struct cli_option *option = tool->options; option && option->name; option++)
        visit(context, option, false);
    for (const struct shared_option *row = shared_option_table; row->option.name; row++)
        if ((!row->group || row->group & tool->shared) && !has_own_option(tool, row->option.name))
            visit(context, &row->option, true);
}

void options_add_formats(const struct tool *tool, const char *separator, struct buffer *out)
{
    bool first = true;

    for (enum format format = 0; format < FORMAT_COUNT; format++) {
        if (!(tool->formats & FORMAT_BIT(format)))
            continue;
        buffer_printf(out, "%s%s", first ? "" : separator, format_name(format));
        first = false;
    }
}

/* Says which formats the tool writes. */
static struct finding expect_format(const struct tool *tool, struct slice word)
{
    struct finding refusal = {.code = FINDING_USAGE};
    struct buffer choices = {0};

    options_add_formats(tool, "|", &choices);
    arguments_expect_choice(word, buffer_slice(&choices), &refusal.message);
    buffer_free(&choices);
    return refusal;
}

struct job_inputs options_inputs(const struct options *options)
{
    static const char *const standard_input[] = {STANDARD_INPUT_PATH};
    const struct cli_list *files = &options->files;

    return (struct job_inputs){files->count ? files->items : standard_input, MAX(files->count, 1U),
                               options->side_files.items, options->side_files.count};
}

bool options_path_is_input(const struct options *options, const char *path)
{
    const struct job_inputs inputs = options_inputs(options);

    return input_role_if_named(&inputs, path) != ROLE_NONE;
}

static enum format default_format(const struct tool *tool, const struct options *options)
{
    if (!options->output && isatty(STDOUT_FILENO) && tool->formats & FORMAT_BIT(FORMAT_TEXT))
        return FORMAT_TEXT;
    if (options->fields && tool->piped_format == FORMAT_RECORDS &&
        tool->formats & FORMAT_BIT(FORMAT_TSV))
        return FORMAT_TSV;
    return tool->piped_format;
}

static bool would_lose_games(const struct options *options)
{
    enum format held;

    return options->format != FORMAT_RECORDS && options->output && !options->force &&
           format_parse(output_extension(options->output), &held) && held == FORMAT_RECORDS &&
           options_path_is_input(options, options->output);
}

static bool take_named_format(const struct tool *tool, struct options *options, struct finding *why)
{
    enum format asked;

    if (!format_parse(slice_of(options->to), &asked) || !(tool->formats & FORMAT_BIT(asked))) {
        struct finding refusal = expect_format(tool, slice_of(options->to));

        return arguments_refuse_value(
            "to", text_clip(slice_of(options->to), MAX_QUOTED_FORMAT_BYTES), &refusal, why);
    }
    options->format = asked;
    return !would_lose_games(options) ||
           finding_set(why, FINDING_USAGE, MSG_CLI_FORMAT_LOSES_GAMES, options->to,
                       text_clip(slice_of(options->output), MAX_QUOTED_PATH_BYTES));
}

static bool choose_format(const struct tool *tool, struct options *options, struct finding *why)
{
    enum format asked;

    options->format = default_format(tool, options);
    if (options->to) {
        if (!take_named_format(tool, options, why))
            return false;
    } else if (options->output && format_parse(output_extension(options->output), &asked)) {
        bool is_written = tool->formats & FORMAT_BIT(asked);

        /* Games that are kept in a .txt must not be replaced by the report on them. */
        if (asked == FORMAT_TEXT &&
            (options_path_is_input(options, options->output) || !is_written))
            return true;
        if (!is_written) {
            struct finding refusal = expect_format(tool, (struct slice){0});

            return finding_set(why, FINDING_USAGE, MSG_CLI_EXTENSION_NOT_WRITTEN,
                               format_name(asked), tool->name, &refusal.message);
        }
        options->format = asked;
    }
    return !options->fields || options->format != FORMAT_RECORDS ||
           finding_set(why, FINDING_USAGE, MSG_CLI_FIELDS_OF_RECORDS);
}

static bool load_rule_set(const struct options *options, struct finding *why)
{
    const char *name = options->rules_name;
    struct buffer text = {0};

    if (ruleset_is_built_in(slice_of(name)) || (!strpbrk(name, "./") && access(name, F_OK) != 0))
        return rules_request_name(options->rules, slice_of(name), why);

    bool ok = input_read_text(name, NULL, MAX_RULES_FILE_SIZE, &text, why) &&
              rules_request_text(options->rules, buffer_slice(&text), why);

    buffer_free(&text);
    if (!ok)
        why->place.file = name;
    return ok;
}

bool options_load_rules(struct options *options, struct finding *why)
{
    rules_request_free(options->rules);
    options->rules = NULL;
    if (!options->rules_name && options->settings.count == 0)
        return true;
    options->rules = rules_request_new();
    if (!options->rules)
        return finding_out_of_memory(why);
    if (options->rules_name && !load_rule_set(options, why))
        return false;
    for (size_t i = 0; i < options->settings.count; i++)
        if (!rules_request_set(options->rules, slice_of(options->settings.items[i]), why))
            return false;
    return true;
}

static int64_t usable_cores(void)
{
    cpu_set_t allowed;

    if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0)
        return CPU_COUNT(&allowed);
    return MAX(sysconf(_SC_NPROCESSORS_ONLN), 1);
}

bool options_parse(const struct tool *tool, int argc, char **argv, struct options *out, void *own,
                   struct finding *why)
{
    *out = (struct options){0};

    bool ok = arguments_read(tool, argc, argv, out, own, why);

    ok &= choose_format(tool, out, ok ? why : NULL);
    out->colour =
        out->format == FORMAT_TEXT && options_colour_for(out, out->output ? -1 : STDOUT_FILENO);
    out->jobs = out->jobs ? out->jobs : usable_cores();
    out->jobs = MIN(out->jobs, MAX_JOBS);
    return ok && options_load_rules(out, why);
}

void options_free(struct options *options)
{
    cli_list_free(&options->files);
    cli_list_free(&options->side_files);
    cli_list_free(&options->settings);
    rules_request_free(options->rules);
    *options = (struct options){0};
}

bool options_colour_for(const struct options *options, int fd)
{
    if (options->color && strcmp(options->color, "auto") != 0)
        return strcmp(options->color, "always") == 0;
    return isatty(fd) && slice_of(getenv("NO_COLOR")).len == 0 &&
           !slice_is(slice_of(getenv("TERM")), "dumb");
}
