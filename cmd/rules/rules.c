/* arbiter rules: lists the built-in rule sets, and prints one. */
#include "cmd/cli/tools.h"
#include "cmd/rules/columns.h"
#include "cmd/rules/options.h"

static void show(struct run *run, const struct rules_options *own)
{
    const struct options *options = &run->options;
    struct buffer out = {0};
    struct ruleset rules;
    bool names_a_set = rules_options_find_set(options, &rules);
    bool is_rule_file =
        names_a_set && !own->keys && options->format == FORMAT_TEXT && !options->fields;

    if (!names_a_set && !own->keys)
        rules_list_sets(run, &out);
    else if (!is_rule_file)
        rules_list_keys(run, names_a_set ? &rules : NULL, &out);
    else
        ruleset_write_file(&rules, run->catalogue, &out);
    if (is_rule_file)
        run->relation = OUTPUT_IS_RULE_SET;
    if (!run_failed(run))
        run_flush(run, &out);
    buffer_free(&out);
}

static int rules_main(int argc, char **argv)
{
    struct rules_options own = {0};
    struct run run;

    if (run_start(&run, &rules_tool, argc, argv, &own) && rules_options_check(&run))
        show(&run, &own);
    return (int)run_finish(&run);
}

MESSAGE(MSG_HELP_RULES, "list the rule sets, or print one to edit");

const struct tool rules_tool = {
    .name = "rules",
    .summary = MSG_HELP_RULES,
    .operands = "[NAME|FILE]",
    .examples = "  arbiter rules\n"
                "  arbiter rules fide --set points=3,1,0 -o club.rules\n"
                "  arbiter adjudicate --rules club.rules games.pgn\n"
                "  arbiter rules --game russian --to json\n",
    .options = rules_option_table,
    .shared = SHARED_OUTPUT | SHARED_RULES,
    .formats = TABLE_FORMATS,
    .piped_format = FORMAT_TEXT,
    .run = rules_main,
};
