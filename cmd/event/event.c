/* event: makes an event, changes it in place and says what it changed. It never pairs. */
#include <stdio.h>

#include "cmd/cli/tools.h"
#include "cmd/event/verb_help.h"
#include "cmd/event/verbs.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_EVENT_NEEDS_VERB,
        "expected an event and a verb, as in 'arbiter event open.trf status'; --help lists them");
MESSAGE(MSG_EVENT_VERB_FIRST, "the event comes before the verb: arbiter event FILE {verb}");
MESSAGE(MSG_EVENT_UNKNOWN_VERB, "there is no verb '{verb}'; --help lists them");
MESSAGE(MSG_EVENT_MISTYPED_VERB, "there is no verb '{verb}'; did you mean '{nearest}'?");
MESSAGE(MSG_EVENT_VERB_USAGE,
        "expected 'arbiter event FILE {verb} {operands}'; a name with spaces needs quotes");
MESSAGE(MSG_EVENT_VERB_TAKES_NOTHING, "'{verb}' takes nothing after it");
MESSAGE(MSG_EVENT_OPTION_OF_OTHER_VERB, "'{verb}' does not take --{option}");
MESSAGE(MSG_EVENT_CHANGES_IN_PLACE,
        "'{verb}' changes the event in place, and takes no -o, --to or --fields");

#define ANY SIZE_MAX

static const struct cli_verb described_verbs[] = {
#define VERB(name, operands, fewest, most, use, help, options) {#name, operands, help},
#include "cmd/event/verbs.def"
#undef VERB
    {0},
};

static const struct event_verb {
    const char *name, *operands;
    size_t fewest, most;
    enum verb_use use;
    const char *options;
    bool (*run)(const struct verb_call *call);
} verbs[] = {
#define VERB(name, operands, fewest, most, use, help, options) \
    {#name, operands, fewest, most, use, options, verb_##name},
#include "cmd/event/verbs.def"
#undef VERB
};

static const struct event_verb *verb_named(const char *name)
{
    for (size_t i = 0; i < ARRAY_LEN(verbs); i++)
        if (strcmp(verbs[i].name, name) == 0)
            return &verbs[i];
    return NULL;
}

static void refuse_verb(struct run *run)
{
    const struct cli_list *words = &run->options.files;

    if (words->count && verb_named(words->items[0])) {
        run_usage_error(run, MSG_EVENT_VERB_FIRST, words->items[0]);
        return;
    }
    if (words->count < 2) {
        run_usage_error(run, MSG_EVENT_NEEDS_VERB);
        return;
    }

    struct nearest_word nearest = {slice_of(words->items[1])};
    for (size_t i = 0; i < ARRAY_LEN(verbs); i++)
        nearest_offer(&nearest, verbs[i].name);
    if (nearest.name)
        run_usage_error(run, MSG_EVENT_MISTYPED_VERB, nearest.word, nearest.name);
    else
        run_usage_error(run, MSG_EVENT_UNKNOWN_VERB, nearest.word);
}

bool verb_refuse_words(const struct verb_call *call)
{
    const struct event_verb *verb = verb_named(call->run->options.files.items[1]);

    return run_usage_error(call->run, MSG_EVENT_VERB_USAGE, verb->name, verb->operands);
}

static bool takes_option(const struct event_verb *verb, const struct cli_option *option)
{
    char word[64];

    snprintf(word, sizeof(word), " %s ", option->name);
    return strstr(verb->options, word) ||
           (verb_options_is_setup(option) && strstr(verb->options, " setup "));
}

static bool fits_verb(struct run *run, const struct event_verb *verb,
                      const struct verb_options *own)
{
    const struct options *shared = &run->options;
    size_t count = shared->files.count - 2;

    if (count > 0 && verb->most == 0)
        return run_usage_error(run, MSG_EVENT_VERB_TAKES_NOTHING, verb->name);
    if (count < verb->fewest || count > verb->most)
        return run_usage_error(run, MSG_EVENT_VERB_USAGE, verb->name, verb->operands);
    for (const struct cli_option *option = event_option_table; option->name; option++)
        if (verb_options_have(own, option) && !takes_option(verb, option))
            return run_usage_error(run, MSG_EVENT_OPTION_OF_OTHER_VERB, verb->name, option->name);
    if ((shared->game || shared->rules) && !strstr(verb->options, " setup "))
        return run_usage_error(run, MSG_EVENT_OPTION_OF_OTHER_VERB, verb->name,
                               shared->game         ? "game"
                               : shared->rules_name ? "rules"
                                                    : "set");
    return verb->use == VERB_READS ||
           (!shared->output && shared->format == FORMAT_TEXT && !shared->fields) ||
           run_usage_error(run, MSG_EVENT_CHANGES_IN_PLACE, verb->name);
}

static bool call_verb(const struct event_verb *verb, const struct verb_call *call)
{
    struct event_client *client = call->client;
    struct event_files *files = call->files;

    if (verb->use == VERB_READS)
        return event_files_open(files, STORE_READ) && verb->run(call) &&
               event_output_save(&client->output, &client->job, NULL);
    if (verb->use == VERB_OPENS ? !verb->run(call)
                                : !event_files_open(files, STORE_WRITE) || !verb->run(call) ||
                                      !event_files_commit(files))
        return false;
    buffer_add(&client->output.bytes, buffer_slice(&files->told));
    return true;
}

static void work(struct run *run, const struct verb_options *own)
{
    const struct cli_list *words = &run->options.files;
    const struct event_verb *verb = words->count < 2 ? NULL : verb_named(words->items[1]);

    if (!verb)
        refuse_verb(run);
    if (!verb || !fits_verb(run, verb, own))
        return;

    struct event_client client;
    struct event_files files = {&client.job, words->items[0], own->section, run->options.force};
    const struct verb_call call = {run, &client, own, &files, words->items + 2, words->count - 2};
    bool done = event_client_open(&client, run, &own->setup.event) && call_verb(verb, &call);

    event_files_close(&files);
    event_client_close(&client, done);
}

static int event_main(int argc, char **argv)
{
    struct verb_options own = {.setup = PAIRING_OPTIONS_NOT_GIVEN};
    struct run run;

    if (run_start(&run, &event_tool, argc, argv, &own) && run_has_input(&run))
        work(&run, &own);
    cli_free_lists(event_option_table, &own);
    return (int)run_finish(&run);
}

MESSAGE(MSG_HELP_EVENT, "make an event, and change its players, results and set-up in place");

const struct tool event_tool = {
    .name = "event",
    .summary = MSG_HELP_EVENT,
    .operands = "FILE VERB...",
    .examples = "  arbiter event open new entries.xlsx --rounds 5 --by section\n"
                "  arbiter event open status\n"
                "  arbiter event open lookup players_list.zip\n"
                "  arbiter event open add 'Ivanova, Anna' rating=1840 section=Major\n"
                "  arbiter event open edit Petrof name='Petrov, Ivan'\n"
                "  arbiter event open bye Ivanova 3\n"
                "  arbiter event open result 1.12 1-0\n"
                "  arbiter event open undo\n",
    .options = event_option_table,
    .verbs = described_verbs,
    .shared = SHARED_OUTPUT | SHARED_RULES | SHARED_INPUT,
    .formats = TABLE_FORMATS | FORMAT_BIT(FORMAT_HTML) | FORMAT_BIT(FORMAT_XLSX),
    .piped_format = FORMAT_TEXT,
    .run = event_main,
};
