#include "cmd/filter/event_client.h"

#include <stdlib.h>

#include "cmd/filter/filter.h"
#include "cmd/service/event/aliases.h"

MESSAGE(MSG_BAD_ALIAS_OPTION, "--alias takes SPELLING=NAME, not '{value}'");
MESSAGE(MSG_BAD_COLUMN_OPTION, "--column {value}: {cause}");

static void make_note(struct job *job, const void *arg)
{
    const struct record_visitor *visitor = arg;

    visitor->make_note(job->reading, job->note, visitor->context);
}

static bool take_note(const struct job_result *result, void *arg)
{
    const struct record_visitor *visitor = arg;

    visitor->take_note(result->note, (struct place){.line = result->line, .file = result->file},
                       visitor->context);
    return false;
}

static bool take_source(struct source *source, void *arg)
{
    const struct record_visitor *visitor = arg;

    return visitor->take_source(source, visitor->context);
}

static bool run_filter(void *run, const char *const *paths, size_t count,
                       const struct record_visitor *visitor)
{
    struct record_visitor arg = *visitor;
    const struct filter filter = {
        .arg = &arg,
        .each = make_note,
        .writes_nothing = true,
        .collect = take_note,
        .take_other_source = take_source,
    };

    return count ? filter_run_files(run, &filter, paths, count) : filter_run(run, &filter);
}

void event_client_start_job(struct event_job *job, struct run *run)
{
    event_job_start(job, &run->sink);
    job->catalogue = run->catalogue;
    job->encoding = &run->options.encoding;
    job->game = run->options.game;
    job->rules = run->options.rules;
    job->record_loop = (struct record_loop){run_filter, run};
    job->fatals = run->diagnostics.fatals;
}

/* The job stops at the first that cannot be read. */
static bool read_aliases(struct event_client *client, const struct cli_list *values)
{
    client->aliases = calloc(values->count + 1, sizeof(*client->aliases));
    if (!client->aliases)
        return sink_out_of_memory(&client->run->sink);
    client->job.aliases = client->aliases;
    for (size_t i = 0; i < values->count && message_is_empty(&client->bad_alias); i++) {
        if (!aliases_parse(slice_of(values->items[i]), &client->aliases[i])) {
            message_set(&client->bad_alias, MSG_BAD_ALIAS_OPTION, values->items[i]);
            client->aliases[i].unreadable = &client->bad_alias;
        }
        client->job.alias_count++;
    }
    return true;
}

static bool read_columns(struct event_job *job, const struct cli_list *values)
{
    struct column_choices *columns = &job->columns;
    struct finding why;

    columns->items = calloc(values->count + 1, sizeof(*columns->items));
    if (!columns->items)
        return sink_out_of_memory(&job->sink);
    for (; columns->count < values->count; columns->count++) {
        const char *value = values->items[columns->count];

        if (!column_choice_parse(slice_of(value), &columns->items[columns->count], &why))
            return event_job_usage_error(job, MSG_BAD_COLUMN_OPTION, value, &why.message);
    }
    return true;
}

bool event_client_open(struct event_client *client, struct run *run,
                       const struct event_options *options)
{
    *client = (struct event_client){
        .run = run,
        .output.format = run->options.format,
        .output.fields = run->options.fields,
        .output.colour = run->options.colour,
        .output.path = run->options.output,
        .output.overwrite = run_overwrite_request(run),
    };
    /* Blank records must not take the place of games that were played. */
    client->output.overwrite.keeps_old_games = true;
    event_client_start_job(&client->job, run);
    client->job.alias_file = options->alias_file;
    client->job.takes_any_event = options->takes_any_event;
    return read_aliases(client, &options->aliases) &&
           read_columns(&client->job, &options->columns) &&
           event_output_open(&client->output, &client->job);
}

void event_client_close(struct event_client *client, bool has_output)
{
    /* A run that has failed replaces no file, but still writes to a pipe that -o names. */
    if (has_output && (!client->output.path || run_failed(client->run)))
        run_flush(client->run, &client->output.bytes);
    event_output_close(&client->output);
    free(client->aliases);
    free(client->job.columns.items);
}
