#include "cmd/cli/completion.h"

#include "cmd/cli/options.h"
#include "cmd/cli/tools.h"
#include "lib/base/array.h"

/* What may follow an option. */
struct option_values {
    struct buffer words; /* with spaces between them */
    bool takes_files;
};

struct completion_script;

/* The %s in `head` stands for the names of the tools, and that in `tool_head` for one. */
struct shell {
    const char *name;
    const char *head;
    const char *tool_head;
    void (*add_option)(struct completion_script *script, const struct cli_option *option,
                       const struct option_values *value);
    const char *tool_tail;
    const char *tail;
};

struct completion_script {
    const struct shell *shell;
    const struct tool *tool;
    const struct catalogue *catalogue;
    struct buffer *out;
};

static void add_word(struct buffer *words, struct slice word, const char *suffix)
{
    buffer_printf(words, "%s%.*s%s", words->len ? " " : "", SLICE_ARG(word), suffix);
}

static void add_settings(struct buffer *words)
{
    struct ruleset_key key;

    for (size_t i = 0; ruleset_key_at(i, &key); i++) {
        struct slice choices = slice_of(key.choices);

        if (!choices.len)
            add_word(words, slice_of(key.name), "=");
        for (struct slice choice; slice_split(&choices, '|', &choice);) {
            add_word(words, slice_of(key.name), "=");
            buffer_add(words, choice);
        }
    }
}

static void find_value(const struct tool *tool, const struct cli_option *option,
                       struct option_values *out)
{
    struct slice rest = slice_of(option->value);
    struct slice part;
    struct ruleset rules;

    out->takes_files = slice_find(rest, "FILE") || slice_find(rest, "DIR");
    if (strcmp(option->name, "to") == 0) {
        options_add_formats(tool, " ", &out->words);
    } else if (strcmp(option->name, "set") == 0) {
        add_settings(&out->words);
    } else if (strcmp(option->name, "rules") == 0) {
        for (size_t i = 0; ruleset_built_in(i, &rules); i++)
            add_word(&out->words, slice_of(rules.name), "");
    } else if (strcmp(option->name, "encoding") == 0) {
        add_word(&out->words, SLICE("cp1250 cp1251 cp1252 cp866 koi8-r utf-8 utf-16"), "");
    } else if (cli_has_choices(option)) {
        while (slice_split(&rest, '|', &part))
            add_word(&out->words, part, "");
    }
}

/* Adds `text` for the inside of single quotes, with a backslash before each of `special`. */
static void add_quoted(struct buffer *out, const char *text, const char *special)
{
    for (; *text; text++) {
        if (strchr(special, *text))
            buffer_add_char(out, '\\');
        if (*text == '\'')
            buffer_add_string(out, "'\\'");
        buffer_add_char(out, *text);
    }
}

static void add_help(struct completion_script *script, const struct cli_option *option,
                     const char *special)
{
    struct buffer help = {0};

    message_write(&help, script->catalogue, option->help);
    add_quoted(script->out, buffer_string(&help), special);
    script->out->failed |= help.failed;
    buffer_free(&help);
}

static void add_bash_option(struct completion_script *script, const struct cli_option *option,
                            const struct option_values *value)
{
    buffer_printf(script->out, "        _arbiter_option --%s ", option->name);
    buffer_printf(script->out, option->letter ? "-%c" : "''", option->letter);
    if (option->value)
        buffer_printf(script->out, " %s '%.*s'", value->takes_files ? "files" : "words",
                      SLICE_ARG(buffer_slice(&value->words)));
    buffer_add_char(script->out, '\n');
}

static void add_zsh_option(struct completion_script *script, const struct cli_option *option,
                           const struct option_values *value)
{
    struct buffer *out = script->out;
    struct slice words = buffer_slice(&value->words);

    buffer_printf(out, "            '*'");
    if (option->letter)
        buffer_printf(out, "{-%c%s,", option->letter, option->value ? "+" : "");
    buffer_printf(out, "--%s%s%s'[", option->name, option->value ? "=" : "",
                  option->letter ? "}" : "");
    add_help(script, option, "[]\\");
    buffer_add_char(out, ']');
    if (option->value) {
        buffer_add_char(out, ':');
        add_quoted(out, option->value, ":");
        if (words.len)
            buffer_printf(out, value->takes_files ? ":{compadd %.*s; _files}" : ":(%.*s)",
                          SLICE_ARG(words));
        else
            buffer_add_string(out, value->takes_files ? ":_files" : ": ");
    }
    buffer_add_string(out, "' \\\n");
}

static void add_fish_option(struct completion_script *script, const struct cli_option *option,
                            const struct option_values *value)
{
    struct buffer *out = script->out;

    buffer_printf(out, "complete -c arbiter -n '__arbiter_runs %s' -l %s", script->tool->name,
                  option->name);
    if (option->letter)
        buffer_printf(out, " -s %c", option->letter);
    if (option->value)
        buffer_add_string(out, value->takes_files ? " -r" : " -x");
    if (value->words.len)
        buffer_printf(out, " -a '%.*s'", SLICE_ARG(buffer_slice(&value->words)));
    buffer_add_string(out, " -d '");
    add_help(script, option, "\\");
    buffer_add_string(out, "'\n");
}

static const char bash_head[] =
    "# LONG SHORT [files|words WORDS]: notes an option, and its values if one is due.\n"
    "_arbiter_option() {\n"
    "    names+=\" $1\"\n"
    "    if [[ $# = 4 && ($previous = \"$1\" || ($2 && $previous = \"$2\")) ]]; then\n"
    "        due=$3 words=$4\n"
    "    fi\n"
    "}\n"
    "\n"
    "_arbiter() {\n"
    "    local at=$COMP_CWORD word=${COMP_WORDS[COMP_CWORD]} names= due= words= key= previous\n"
    "    # Bash cuts a word at each =.\n"
    "    if [[ $word = = ]]; then\n"
    "        word=\n"
    "    elif [[ ${COMP_WORDS[at - 1]} = = ]]; then\n"
    "        at=$((at - 1))\n"
    "    fi\n"
    "    if [[ ${COMP_WORDS[at]} = = && ${COMP_WORDS[at - 1]} != -* ]]; then\n"
    "        at=$((at - 1))\n"
    "        key=${COMP_WORDS[at]}=\n"
    "    fi\n"
    "    previous=${COMP_WORDS[at - 1]}\n"
    "    if [[ $at = 1 || ${COMP_WORDS[1]} = help ]]; then\n"
    "        due=words words='%s help --help --version'\n"
    "    fi\n"
    "    case ${COMP_WORDS[1]} in\n";

static const char bash_tail[] =
    "    esac\n"
    "    [[ $due || $word != -* ]] || due=words words=$names\n"
    "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$key$word\")\n"
    "    COMPREPLY=(\"${COMPREPLY[@]#\"$key\"}\")\n"
    "    if [[ $due != words ]]; then\n"
    "        compopt -o filenames 2>/dev/null\n"
    "        mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -f -- \"$word\")\n"
    "    elif [[ ${COMPREPLY[0]-} = *= ]]; then\n"
    "        compopt -o nospace 2>/dev/null\n"
    "    fi\n"
    "    return 0\n"
    "}\n"
    "\n"
    "complete -F _arbiter arbiter\n";

static const char zsh_head[] = "#compdef arbiter\n"
                               "\n"
                               "_arbiter() {\n"
                               "    if ((CURRENT == 2)) || [[ $words[2] = help ]]; then\n"
                               "        compadd %s help\n"
                               "        return\n"
                               "    fi\n"
                               "    shift words\n"
                               "    ((CURRENT--))\n"
                               "    case $words[1] in\n";

static const char zsh_tail[] = "    esac\n"
                               "}\n"
                               "\n"
                               "if [[ $zsh_eval_context[-1] = loadautofunc ]]; then\n"
                               "    _arbiter \"$@\"\n"
                               "else\n"
                               "    compdef _arbiter arbiter\n"
                               "fi\n";

static const char fish_head[] =
    "function __arbiter_runs -a tool\n"
    "    set -l words (commandline -opc)\n"
    "    test \"$words[2]\" = \"$tool\"\n"
    "end\n"
    "\n"
    "complete -c arbiter -n '__arbiter_runs \"\"; or __arbiter_runs help' -f -a '%s help'\n";

static const struct shell shells[] = {
    {"bash", bash_head, "    %s)\n", add_bash_option, "        ;;\n", bash_tail},
    {"zsh", zsh_head, "    %s)\n        _arguments -s -S \\\n", add_zsh_option,
     "            '*:file:_files'\n        ;;\n", zsh_tail},
    {"fish", fish_head, "\n# %s\n", add_fish_option, "", ""},
};

static void add_option(void *context, const struct cli_option *option, bool shared)
{
    struct completion_script *script = context;
    struct option_values value = {0};

    (void)shared;
    find_value(script->tool, option, &value);
    script->shell->add_option(script, option, &value);
    script->out->failed |= value.words.failed;
    buffer_free(&value.words);
}

static void write_script(const struct shell *shell, const struct catalogue *catalogue,
                         struct buffer *out)
{
    struct buffer names = {0};

    for (const struct tool *const *tool = tools; *tool; tool++)
        add_word(&names, slice_of((*tool)->name), "");
    buffer_printf(out, shell->head, buffer_string(&names));
    for (const struct tool *const *tool = tools; *tool; tool++) {
        struct completion_script script = {shell, *tool, catalogue, out};

        buffer_printf(out, shell->tool_head, (*tool)->name);
        options_each(*tool, add_option, &script);
        buffer_add_string(out, shell->tool_tail);
    }
    buffer_add_string(out, shell->tail);
    out->failed |= names.failed;
    buffer_free(&names);
}

bool completion_write(const char *shell, const struct catalogue *catalogue, struct buffer *out)
{
    for (size_t i = 0; i < ARRAY_LEN(shells); i++) {
        if (slice_is(slice_of(shell), shells[i].name)) {
            write_script(&shells[i], catalogue, out);
            return true;
        }
    }
    return false;
}
