#include "cmd/service/event/event_output.h"

#include <sys/stat.h>

#include "cmd/service/event/store/event_store.h"
#include "formats/io/path.h"
#include "formats/trf/trf.h"
#include "lib/event_edit/overwrite_check.h"

MESSAGE(MSG_OVERWRITE_LIST, "this file is the list of players");
MESSAGE(MSG_OVERWRITE_BY_FORMAT, "this file holds an event, and {format} would take its place");
MESSAGE(MSG_OVERWRITE_UNREADABLE, "this file holds an event that cannot be read");

bool event_output_open(struct event_output *output, struct event_job *job)
{
    const struct store_options options = {STORE_WRITE, job->encoding};
    struct stat status;

    if (!output->path)
        return true;
    /* A device holds no event, and neither will a new file of another format. */
    if (stat(output->path, &status) == 0 ? !S_ISREG(status.st_mode) : output->format != FORMAT_TRF)
        return true;
    output->store = event_store_open(output->path, &options, &job->sink);
    return output->store != NULL;
}

void event_output_close(struct event_output *output)
{
    event_store_close(output->store);
    buffer_free(&output->bytes);
}

bool event_output_holds_event(const struct event_output *output)
{
    return output->store && event_store_file(output->store, 0)->holds_event;
}

void event_output_note_source(struct event_output *output, const char *path,
                              const struct event *event)
{
    const struct event *stored = output->store ? event_store_file(output->store, 0)->event : NULL;

    output->source_path = path;
    output->source_has_all = stored && overwrite_check_keeps_all(event, stored, NULL);
}

static bool loses_nothing(const struct event_output *output, const struct event *event,
                          struct finding *why)
{
    const struct stored_file *file = event_store_file(output->store, 0);

    if (!file->holds_event)
        return !output->source_path || !path_is_same_file(output->source_path, output->path) ||
               finding_set(why, FINDING_WOULD_LOSE_EVENT, MSG_OVERWRITE_LIST);
    if (!event)
        return finding_set(why, FINDING_WOULD_LOSE_EVENT, MSG_OVERWRITE_BY_FORMAT,
                           format_name(output->format));
    if (!file->event)
        return finding_set(why, FINDING_WOULD_LOSE_EVENT, MSG_OVERWRITE_UNREADABLE);
    return output->source_has_all || overwrite_check_keeps_all(event, file->event, why);
}

bool event_output_save(struct event_output *output, struct event_job *job,
                       const struct event *event)
{
    const struct store_change change = {.bytes = buffer_slice(&output->bytes), .event = event};
    struct finding why;

    if (output->bytes.failed)
        return sink_out_of_memory(&job->sink);
    if (!output->path || job->fatals)
        return true;
    if (!output->store)
        return overwrite_file(&output->overwrite, output->path, change.bytes, &job->sink);

    const struct stored_file *stored = event_store_file(output->store, 0);
    if (!trf_knows_format(stored->format, &why))
        return sink_fail(&job->sink, output->path, &why);
    if (!output->overwrite.force && !loses_nothing(output, event, &why))
        return event_job_fail(job, why.code, output->path, MSG_OVERWRITE_NEEDS_FORCE, &why.message);
    if (!stored->holds_event)
        return overwrite_file(&output->overwrite, output->path, change.bytes, &job->sink);
    return overwrite_check_members(&output->overwrite, output->path, &job->sink) &&
           event_store_commit(output->store, &change, 1, &job->sink);
}

bool event_output_save_event(struct event_output *output, struct event_job *job,
                             const struct event *event)
{
    return trf_write(event, &output->bytes, &job->sink) && event_output_save(output, job, event);
}
