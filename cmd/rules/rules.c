/* arbiter rules: lists the built-in rule sets, and prints one. */
#include "cmd/cli/run.h"
#include "cmd/cli/tools.h"

#include "lib/base/array.h"

struct rules_options {
    bool keys;
};

enum set_column {
    SET_NAME,
    SET_GAMES,
    SET_DEFAULT_FOR,
    SET_POINTS,
    SET_SUMMARY,
};

static const struct column set_columns[] = {
    [SET_NAME] = {"name"},
    [SET_GAMES] = {"games"},
    [SET_DEFAULT_FOR] = {"default_for", .title = "default for"},
    [SET_POINTS] = {"points"},
    [SET_SUMMARY] = {"summary"},
};

enum key_column {
    KEY_NAME,
    KEY_VALUE,
    KEY_CHOICES,
    KEY_MEANING,
};

static const struct column key_columns[] = {
    [KEY_NAME] = {"key"},
    [KEY_VALUE] = {"value"},
    [KEY_CHOICES] = {"choices"},
    [KEY_MEANING] = {"meaning"},
};

/* Fills row `index` of a table; false past the last. */
typedef bool fill_row(struct row *row, size_t index, const struct ruleset *rules);

static bool fill_set(struct row *row, size_t index, const struct ruleset *unused)
{
    struct ruleset rules;
    struct slice summary;

    (void)unused;
    if (!ruleset_built_in(index, &rules, &summary))
        return false;
    row_string(row, SET_NAME, rules.name);
    row_string(row, SET_GAMES, rules.games);
    row_text(row, SET_SUMMARY, summary);
    ruleset_write_value(&rules, "points", row_cell(row, SET_POINTS));

    struct buffer *cell = row_cell(row, SET_DEFAULT_FOR);
    const char *separator = "";

    for (const struct game *const *game = games; *game; game++) {
        if (strcmp((*game)->default_rules, rules.name) == 0) {
            buffer_printf(cell, "%s%s", separator, (*game)->name);
            separator = ",";
        }
    }
    return true;
}

static bool fill_key(struct row *row, size_t index, const struct ruleset *rules)
{
    struct ruleset_key key;

    if (!ruleset_key_at(index, &key))
        return false;
    row_string(row, KEY_NAME, key.name);
    row_string(row, KEY_CHOICES, key.choices);
    row_string(row, KEY_MEANING, key.help);
    if (rules)
        ruleset_write_value(rules, key.name, row_cell(row, KEY_VALUE));
    return true;
}

/* Returns the number of rows. Takes `table`, which is NULL after a reported failure. */
static size_t add_table(struct table *table, fill_row *fill, const struct ruleset *rules,
                        struct buffer *out)
{
    struct row *row = table ? row_new(table) : NULL;
    struct buffer lines = {0};
    size_t count = 0;

    for (; row && fill(row, count, rules); count++)
        row_end(row, &lines);
    if (row) {
        table_feed(table, buffer_slice(&lines), out);
        table_finish(table, out);
    }
    out->failed |= lines.failed || (table && !row);
    buffer_free(&lines);
    row_free(row);
    table_free(table);
    return count;
}

static void list_sets(struct run *run, struct buffer *out)
{
    struct table *table =
        run_table(run, set_columns, ARRAY_LEN(set_columns), "name,default_for,points,summary");
    size_t count = add_table(table, fill_set, NULL, out);

    if (run->options.format == FORMAT_TEXT)
        buffer_printf(out, "\n%zu rule sets; 'arbiter rules NAME' prints one\n", count);
}

static void list_keys(struct run *run, const struct ruleset *rules, struct buffer *out)
{
    add_table(run_table(run, key_columns, ARRAY_LEN(key_columns), "key,value,meaning"), fill_key,
              rules, out);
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

static bool take_operand(struct run *run)
{
    struct options *options = &run->options;
    struct finding why;

    if (options->files.count == 0)
        return true;
    if (options->files.count > 1 || options->rules_name)
        return legacy_run_usage_error(run, "name one rule set at a time");
    options->rules_name = options->files.items[0];
    return options_load_rules(options, &why) || sink_fail(&run->sink, NULL, &why);
}

static void show(struct run *run, const struct rules_options *own)
{
    const struct options *options = &run->options;
    bool names_a_set = options->rules || options->game;
    struct buffer out = {0};
    struct ruleset rules;

    if (names_a_set)
        find_rules(options, &rules);
    if (!names_a_set && !own->keys)
        list_sets(run, &out);
    else if (own->keys || options->format != FORMAT_TEXT || options->fields)
        list_keys(run, names_a_set ? &rules : NULL, &out);
    else
        ruleset_write_file(&rules, &out);
    if (!run_failed(run))
        run_flush(run, &out);
    buffer_free(&out);
}

static int rules_main(int argc, char **argv)
{
    struct rules_options own = {0};
    struct run run;

    if (run_start(&run, &rules_tool, argc, argv, &own) && take_operand(&run))
        show(&run, &own);
    return (int)run_finish(&run);
}

static const struct cli_option option_table[] = {
    {"keys", NULL, "list the keys of a rule set, and what each means", cli_flag,
     offsetof(struct rules_options, keys)},
    {0},
};

const struct tool rules_tool = {
    .name = "rules",
    .summary = "list the rule sets, or print one to edit",
    .operands = "[NAME|FILE]",
    .examples = "  arbiter rules\n"
                "  arbiter rules fide --set points=3,1,0 -o club.rules\n"
                "  arbiter adjudicate --rules club.rules games.pgn\n"
                "  arbiter rules --game russian --to json\n",
    .options = option_table,
    .shared = SHARED_OUTPUT | SHARED_RULES,
    .formats = TABLE_FORMATS,
    .piped_format = FORMAT_TEXT,
    .run = rules_main,
};
