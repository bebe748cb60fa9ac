/* The verbs that only show an event. */
#include "cmd/event/verbs.h"
#include "cmd/service/organizer/event_views.h"

bool verb_players(const struct verb_call *call)
{
    return event_views_players(call->files, &call->client->output);
}

bool verb_status(const struct verb_call *call)
{
    return event_views_status(call->files, &call->client->output);
}

bool verb_log(const struct verb_call *call)
{
    return event_views_log(call->files, &call->client->output);
}
