#include "cmd/service/organizer/event_views.h"

#include <stdlib.h>

#include "formats/render/event/player_list.h"
#include "formats/render/event/status_report.h"

/* The caller frees the array. NULL when out of memory. */
static const struct event **events_meant(struct event_files *files, size_t *count)
{
    const struct event **events =
        (const struct event **)calloc(files->count, sizeof(struct event *));

    *count = 0;
    for (size_t i = 0; events && i < files->count; i++)
        if (event_files_means(files, &files->sections[i]))
            events[(*count)++] = files->sections[i].edit.event;
    return events;
}

struct document event_views_document(const struct event_files *files, struct event_output *output)
{
    return (struct document){output->format, files->job->catalogue, output->colour, &output->bytes};
}

bool event_views_players(struct event_files *files, struct event_output *output)
{
    struct document document = event_views_document(files, output);
    struct finding why;
    size_t count;
    const struct event **events = events_meant(files, &count);
    bool ok = events ? player_list_write(&document, events, count, output->fields, &why)
                     : finding_out_of_memory(&why);

    free((void *)events);
    return ok || sink_fail(&files->job->sink, NULL, &why);
}

bool event_views_status(struct event_files *files, struct event_output *output)
{
    struct document document = event_views_document(files, output);
    struct status_report report = {.path = files->path,
                                   .fields = output->fields,
                                   .has_other_sections = files->count > 1 && files->chosen};
    const struct event **events = events_meant(files, &report.count);
    struct finding why;

    report.sections = events;

    bool ok = events ? status_report_write(&document, &report, &why) : finding_out_of_memory(&why);
    free((void *)events);
    return ok || sink_fail(&files->job->sink, NULL, &why);
}
