#include "cmd/cli/arguments.h"

#include <stdio.h>

#include "lib/base/text.h"

MESSAGE(MSG_CLI_EXPECTED_CHOICES, "expected {choices}");
MESSAGE(MSG_CLI_NEAREST_CHOICE, "; did you mean '{choice}'?");
MESSAGE(MSG_CLI_TAKES_NO_VALUE, "--{option} takes no value");
MESSAGE(MSG_CLI_NEEDS_VALUE, "--{option} needs a value: {value}");
MESSAGE(MSG_CLI_FLAG_REFUSED, "--{option}: {reason}");
MESSAGE(MSG_CLI_BAD_VALUE, "bad value '{value}' for --{option}: {reason}");
MESSAGE(MSG_CLI_MISTYPED_OPTION, "unknown option '{word}'; did you mean '--{option}'?");
MESSAGE(MSG_CLI_UNKNOWN_OPTION, "unknown option '{word}'; see 'arbiter {tool} --help'");

enum {
    MAX_QUOTED = 80, /* bytes of the user's word in a message */
    CHOICE_SIZE = 48,
};

struct argument_parser {
    const struct tool *tool;
    char **next;
    char **end;
    struct options *shared;
    void *own;
};

/* Looks for an option by its letter, or else by its name. */
struct option_lookup {
    char letter;
    struct nearest_word nearest;
    const struct cli_option *option;
    bool shared;
};

static void match_option(void *context, const struct cli_option *option, bool shared)
{
    struct option_lookup *lookup = context;

    if (lookup->option)
        return;
    if (lookup->letter ? option->letter == lookup->letter
                       : slice_is(lookup->nearest.word, option->name)) {
        lookup->option = option;
        lookup->shared = shared;
    }
    nearest_offer(&lookup->nearest, option->name);
}

static struct slice nearest_choice(struct slice word, struct slice choices)
{
    struct nearest_word nearest = {.word = word};
    struct slice likeliest = {0};
    struct slice choice;

    while (slice_split(&choices, '|', &choice)) {
        char name[CHOICE_SIZE];
        size_t before = likeliest.len ? nearest.distance : SIZE_MAX;

        (void)snprintf(name, sizeof(name), "%.*s", SLICE_ARG(choice));
        nearest_offer(&nearest, name);
        if (nearest.name && nearest.distance < before)
            likeliest = choice;
    }
    return likeliest;
}

void arguments_expect_choice(struct slice word, struct slice choices, struct message *out)
{
    struct slice nearest = nearest_choice(word, choices);
    struct slice choice;

    message_clear(out);
    for (size_t i = 0; slice_split(&choices, '|', &choice); i++)
        message_append_item(out, LIST_OR, i, choices.data ? SIZE_MAX : i + 1, choice);
    message_set(out, MSG_CLI_EXPECTED_CHOICES, out);
    if (nearest.len)
        message_append(out, MSG_CLI_NEAREST_CHOICE, nearest);
}

bool arguments_refuse_value(const char *option, struct slice value, const struct finding *refusal,
                            struct finding *why)
{
    return finding_set(why, refusal->code, MSG_CLI_BAD_VALUE, value, option, &refusal->message);
}

bool arguments_check_choice(const struct cli_option *option, const char *value, struct finding *why)
{
    struct slice rest = slice_of(option->value);
    struct slice choice;

    if (!cli_has_choices(option))
        return true;
    while (slice_split(&rest, '|', &choice))
        if (slice_is(choice, value))
            return true;
    arguments_expect_choice(slice_of(value), slice_of(option->value), &why->message);
    return false;
}

static bool is_value_left_out(const struct argument_parser *p, const struct cli_option *option)
{
    return option->value[0] == '[' && (p->next == p->end || p->next[0][0] == '-');
}

/* `value` is what was joined to the option, or NULL. */
static bool take_option(struct argument_parser *p, const struct option_lookup *found,
                        const char *value, struct finding *why)
{
    const struct cli_option *option = found->option;
    char *target = (char *)(found->shared ? p->shared : p->own) + option->offset;
    struct finding refusal = {.code = FINDING_USAGE};

    if (!option->value && value)
        return finding_set(why, FINDING_USAGE, MSG_CLI_TAKES_NO_VALUE, option->name);
    if (option->value && !value && !is_value_left_out(p, option)) {
        if (p->next == p->end)
            return finding_set(why, FINDING_USAGE, MSG_CLI_NEEDS_VALUE, option->name,
                               option->value);
        value = *p->next++;
    }
    /* The file of any option is an input that -o must spare, unless the option says otherwise. */
    if (value && !option->is_output && strstr(option->value, "FILE") &&
        !cli_append(&p->shared->side_files, value, why))
        return false;
    if ((!value || arguments_check_choice(option, value, &refusal)) &&
        option->take(target, value, &refusal))
        return true;
    if (!value)
        return finding_set(why, refusal.code, MSG_CLI_FLAG_REFUSED, option->name, &refusal.message);
    return arguments_refuse_value(option->name, text_clip(slice_of(value), MAX_QUOTED), &refusal,
                                  why);
}

static bool refuse_option(const struct argument_parser *p, struct slice word, const char *nearest,
                          struct finding *why)
{
    word = text_clip(word, MAX_QUOTED);
    if (nearest)
        return finding_set(why, FINDING_USAGE, MSG_CLI_MISTYPED_OPTION, word, nearest);
    return finding_set(why, FINDING_USAGE, MSG_CLI_UNKNOWN_OPTION, word, p->tool->name);
}

static bool read_long(struct argument_parser *p, const char *word, struct finding *why)
{
    const char *equals = strchr(word, '=');
    struct slice spelled = equals ? slice_between(word, equals) : slice_of(word);
    struct option_lookup lookup = {.nearest.word = slice_drop(spelled, 2)};

    if (slice_is(spelled, "--colour"))
        lookup.nearest.word = SLICE("color");
    options_each(p->tool, match_option, &lookup);
    if (!lookup.option)
        return refuse_option(p, spelled, lookup.nearest.name, why);
    return take_option(p, &lookup, equals ? equals + 1 : NULL, why);
}

/* "-q", "-qj4". A whole name after one dash is refused: -output must not write the file "utput". */
static bool read_letters(struct argument_parser *p, const char *word, struct finding *why)
{
    struct option_lookup named = {.nearest.word = slice_of(word + 1)};

    options_each(p->tool, match_option, &named);
    if (named.option && word[2])
        return refuse_option(p, slice_of(word), named.option->name, why);
    for (const char *letter = word + 1; *letter; letter++) {
        struct option_lookup lookup = {.letter = *letter};

        options_each(p->tool, match_option, &lookup);
        if (!lookup.option)
            return refuse_option(p, slice_of(word), word[2] ? named.nearest.name : NULL, why);
        if (lookup.option->value)
            return take_option(p, &lookup, letter[1] ? letter + 1 : NULL, why);
        if (!take_option(p, &lookup, NULL, why))
            return false;
    }
    return true;
}

/* Such as -1, -/+ or --+. */
static bool is_dashed_operand(const struct tool *tool, const char *word)
{
    return tool->verbs && strcmp(word, "--") != 0 && !ascii_is_letter(word[word[1] == '-' ? 2 : 1]);
}

bool arguments_read(const struct tool *tool, int argc, char **argv, struct options *shared,
                    void *own, struct finding *why)
{
    struct argument_parser p = {tool, argv + 1, argv + argc, shared, own};
    bool only_operands = false;
    bool ok = true;

    while (p.next < p.end) {
        const char *word = *p.next++;
        struct finding *fault = ok ? why : NULL;

        if (only_operands || word[0] != '-' || word[1] == '\0' || is_dashed_operand(tool, word))
            ok &= cli_append(&shared->files, word, fault);
        else if (strcmp(word, "--") == 0)
            only_operands = true;
        else if (word[1] == '-')
            ok &= read_long(&p, word, fault);
        else
            ok &= read_letters(&p, word, fault);
    }
    return ok;
}
