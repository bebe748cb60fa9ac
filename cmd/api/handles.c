#include "cmd/api/handles.h"

#include <stdio.h>

#include "lib/base/text.h"

MESSAGE(MSG_API_AT_LINE, "line {line}: {text}");
MESSAGE(MSG_API_NO_SUCH_GAME, "there is no game '{name}'");

enum {
    MAX_QUOTED_BYTES = 80
};

const char *arbiter_version(void)
{
    return ARBITER_VERSION;
}

bool api_refuse(struct arbiter_error *error, const struct finding *why)
{
    struct buffer line = {0};

    if (!error)
        return false;

    struct finding_text text = finding_text(why, &catalogue_english);

    if (why->place.line)
        message_write(&line, &catalogue_english, MSG_API_AT_LINE, why->place.line, text.text);
    snprintf(error->code, sizeof(error->code), "%s", finding_code_name(why->code));
    snprintf(error->message, sizeof(error->message), "%s",
             line.len && !line.failed ? buffer_string(&line) : text.text);
    buffer_free(&line);
    return false;
}

bool api_fail_view(struct arbiter_error *error, enum finding_code code, struct message_view message)
{
    struct finding why;

    finding_set_view(&why, code, message);
    return api_refuse(error, &why);
}

bool api_out_of_memory(struct arbiter_error *error)
{
    struct finding why;

    finding_out_of_memory(&why);
    return api_refuse(error, &why);
}

static void keep_worst(void *context, const struct finding *finding)
{
    struct finding *worst = context;

    if (finding->severity > worst->severity)
        *worst = *finding;
}

struct sink api_sink(struct finding *worst)
{
    finding_out_of_memory(worst);
    worst->severity = SEVERITY_WARNING;
    return (struct sink){keep_worst, worst};
}

struct event_job *api_event_job(struct api_event_call *call)
{
    call->sink = api_sink(&call->worst);
    event_job_start(&call->job, &call->sink);
    return &call->job;
}

const struct game *api_game_named(const char *kind, struct arbiter_error *error)
{
    struct slice name = slice_of(kind);
    const struct game *game = game_named(name);

    if (!game)
        api_fail(error, FINDING_UNSUPPORTED_GAME, MSG_API_NO_SUCH_GAME,
                 text_clip(name, MAX_QUOTED_BYTES));
    return game;
}
