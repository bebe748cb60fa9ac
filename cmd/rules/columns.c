#include "cmd/rules/columns.h"

#include "lib/base/array.h"

MESSAGE(MSG_RULES_HEADING_DEFAULT_FOR, "default for");
PLURAL_MESSAGE(MSG_RULES_SET_COUNT, "{count} rule set; 'arbiter rules NAME' prints one",
               "{count} rule sets; 'arbiter rules NAME' prints one");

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
    [SET_DEFAULT_FOR] = {"default_for", .heading = MSG_RULES_HEADING_DEFAULT_FOR},
    [SET_POINTS] = {"points"},
    [SET_SUMMARY] = {"summary"},
};

static const struct tool_table set_table = {
    .columns = set_columns,
    .column_count = ARRAY_LEN(set_columns),
    .text_fields = "name,default_for,points,summary",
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

static const struct tool_table key_table = {
    .columns = key_columns,
    .column_count = ARRAY_LEN(key_columns),
    .text_fields = "key,value,meaning",
};

/* Fills row `index` of a table; false past the last. */
typedef bool fill_row(struct row *row, size_t index, const struct ruleset *rules);

static bool fill_set(struct row *row, size_t index, const struct ruleset *unused)
{
    struct ruleset rules;

    (void)unused;
    if (!ruleset_built_in(index, &rules))
        return false;
    row_string(row, SET_NAME, rules.name);
    row_string(row, SET_GAMES, rules.games);
    row_message(row, SET_SUMMARY, ruleset_summary(&rules));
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
    row_message(row, KEY_MEANING, key.help);
    if (rules)
        ruleset_write_value(rules, key.name, row_cell(row, KEY_VALUE));
    return true;
}

/* Returns the number of rows. */
static size_t add_table(struct run *run, const struct tool_table *declared, fill_row *fill,
                        const struct ruleset *rules, struct buffer *out)
{
    struct table *table = run_table(run, declared);
    struct row *row = table ? row_new(table) : NULL;
    size_t count = 0;

    for (; row && fill(row, count, rules); count++)
        table_add_row(table, row, out);
    if (row)
        table_finish(table, out);
    out->failed |= table && !row;
    row_free(row);
    table_free(table);
    return count;
}

void rules_list_sets(struct run *run, struct buffer *out)
{
    size_t count = add_table(run, &set_table, fill_set, NULL, out);

    if (run->options.format != FORMAT_TEXT)
        return;
    buffer_add_char(out, '\n');
    message_write(out, run->catalogue, MSG_RULES_SET_COUNT, count);
    buffer_add_char(out, '\n');
}

void rules_list_keys(struct run *run, const struct ruleset *rules, struct buffer *out)
{
    add_table(run, &key_table, fill_key, rules, out);
}
