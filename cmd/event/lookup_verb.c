/* The verb that reads rating lists. */
#include "cmd/event/verbs.h"
#include "cmd/service/organizer/event_lookup.h"

bool verb_lookup(const struct verb_call *call)
{
    return event_lookup(call->files,
                        &(struct list_request){call->words, call->count, call->own->speed});
}
