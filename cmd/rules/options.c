#include "cmd/rules/options.h"

MESSAGE(MSG_RULES_ONE_SET, "name one rule set at a time");

#define AT(member) offsetof(struct rules_options, member)

MESSAGE(MSG_HELP_RULES_KEYS, "list the keys of a rule set, and what each means");

const struct cli_option rules_option_table[] = {
    {"keys", NULL, MSG_HELP_RULES_KEYS, cli_flag, AT(keys)},
    {0},
};

bool rules_options_check(struct run *run)
{
    struct options *options = &run->options;
    struct finding why;

    if (options->files.count == 0)
        return true;
    if (options->files.count > 1 || options->rules_name)
        return run_usage_error(run, MSG_RULES_ONE_SET);
    options->rules_name = options->files.items[0];
    return options_load_rules(options, &why) || sink_fail(&run->sink, NULL, &why);
}

/* A request that names no set is shown over the default of the first game that it changes. */
static void find_rules(const struct options *options, struct ruleset *out)
{
    struct ruleset plain;

    if (rules_request_ruleset(options->rules, out))
        return;
    ruleset_for(options->rules, options->game ? options->game : games[0], (struct slice){0}, out,
                NULL);
    for (const struct game *const *game = games; *game && !options->game; game++) {
        struct ruleset changed;

        ruleset_for(NULL, *game, (struct slice){0}, &plain, NULL);
        ruleset_for(options->rules, *game, (struct slice){0}, &changed, NULL);
        if (!ruleset_equal(&plain, &changed)) {
            *out = changed;
            return;
        }
    }
}

bool rules_options_find_set(const struct options *options, struct ruleset *out)
{
    if (!options->rules && !options->game)
        return false;
    find_rules(options, out);
    return true;
}
