#include "cmd/pairing/engine.h"

#include "cmd/cli/diagnostics.h"
#include "cmd/cli/interrupt.h"
#include "cmd/pairing/engine_command.h"
#include "cmd/service/overwrite/overwrite.h"
#include "formats/io/input.h"

MESSAGE(MSG_ENGINE_WOULD_REPLACE_EVENT, "the output would take the place of the event");

/* bbpPairings' exit statuses. Its 2, an internal error, is never given. */
enum engine_status {
    ENGINE_DONE = 0,
    ENGINE_NO_PAIRING = 1,
    ENGINE_BAD_REQUEST = 3,
    ENGINE_TOO_LARGE = 4,
    ENGINE_FILE_FAILED = 5,
};

struct engine_client {
    struct engine_command command;
    struct diagnostics diagnostics;
    struct sink sink;
    enum engine_status status; /* of the first error */
};

static enum engine_status status_for(enum finding_code code)
{
    switch (code) {
    case FINDING_NO_PAIRING:
        return ENGINE_NO_PAIRING;
    case FINDING_LIMIT:
    case FINDING_OUT_OF_MEMORY:
        return ENGINE_TOO_LARGE;
    case FINDING_UNREADABLE_FILE:
    case FINDING_TRUNCATED_FILE:
    case FINDING_WRITE_FAILED:
        return ENGINE_FILE_FAILED;
    default:
        return ENGINE_BAD_REQUEST;
    }
}

static void take_finding(void *context, const struct finding *finding)
{
    struct engine_client *client = context;

    diagnostics_report(&client->diagnostics, NULL, finding);
    if (finding->severity >= SEVERITY_ERROR && client->status == ENGINE_DONE)
        client->status = status_for(finding->code);
}

/* NULL is standard output. */
static bool write_text(struct engine_client *client, const char *path, const struct buffer *text)
{
    const struct engine_request *request = &client->command.request;
    const struct overwrite_request overwrite = {
        .inputs = {.side_files = &request->settings_path,
                   .side_file_count = request->settings_path != NULL},
        .relation = request->task == ENGINE_TASK_GENERATE ? OUTPUT_IS_RANDOM_EVENT : OUTPUT_IS_NEW,
        .force = client->command.force,
        .keeps_old_games = true,
    };

    if (text->failed)
        return sink_out_of_memory(&client->sink);
    if (path && request->event_path && input_is_file(request->event_path, path)) {
        sink_report(&client->sink, SEVERITY_ERROR, FINDING_WOULD_LOSE_EVENT,
                    (struct place){.file = path}, MSG_ENGINE_WOULD_REPLACE_EVENT);
        return false;
    }
    return overwrite_file(&overwrite, path, buffer_slice(text), &client->sink);
}

static bool write_output(struct engine_client *client, struct buffer *text)
{
    struct buffer path = {0};

    engine_command_output_path(&client->command, &path);
    text->failed |= path.failed;

    bool ok = write_text(client, path.len ? buffer_string(&path) : NULL, text);
    buffer_free(&path);
    return ok;
}

static void write_checklist(struct engine_client *client, struct buffer *text)
{
    struct buffer path = {0};

    engine_command_checklist_path(&client->command, &path);
    text->failed |= path.failed;
    write_text(client, buffer_string(&path), text);
    buffer_free(&path);
}

static void do_task(struct engine_client *client)
{
    const struct engine_request *request = &client->command.request;
    struct engine_answer answer = {0};

    if (engine_job_run(request, &client->sink, &answer) && write_output(client, &answer.output) &&
        request->wants_checklist)
        write_checklist(client, &answer.checklist);
    buffer_free(&answer.output);
    buffer_free(&answer.checklist);
}

static bool write_version_and_help(struct engine_client *client)
{
    struct buffer text = {0};

    if (client->command.shows_version)
        buffer_add_string(&text,
                          "arbiter " ARBITER_VERSION ", the FIDE Dutch system of February 2026\n");
    if (client->command.shows_help)
        buffer_add_string(&text, engine_usage);

    bool ok = text.len == 0 || write_text(client, NULL, &text);
    buffer_free(&text);
    return ok;
}

int engine_run(int argc, char **argv)
{
    struct engine_client client = {
        .diagnostics = {.tool = "pairing", .catalogue = &catalogue_english},
        .sink = {take_finding, &client},
    };
    struct finding why;

    interrupt_catch((struct slice){0});
    if (!engine_command_parse(argc, argv, &client.command, &why))
        sink_take(&client.sink, &why);
    else if (write_version_and_help(&client) && client.command.request.task &&
             !client.command.shows_help)
        do_task(&client);
    diagnostics_finish(&client.diagnostics);
    return (int)client.status;
}
