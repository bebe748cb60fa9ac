#include "cmd/service/organizer/event_views.h"

#include <stdlib.h>

#include "formats/render/event/player_list.h"

bool event_views_players(struct event_files *files, struct event_output *output)
{
    const struct event **events =
        (const struct event **)calloc(files->count, sizeof(struct event *));
    struct document document = {output->format, files->job->catalogue, output->colour,
                                &output->bytes};
    struct finding why;
    size_t count = 0;

    if (!events)
        return sink_out_of_memory(&files->job->sink);
    for (size_t i = 0; i < files->count; i++)
        if (event_files_means(files, &files->sections[i]))
            events[count++] = files->sections[i].edit.event;

    bool ok = player_list_write(&document, events, count, output->fields, &why);
    free((void *)events);
    return ok || sink_fail(&files->job->sink, NULL, &why);
}
