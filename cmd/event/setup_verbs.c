/* The verbs that make an event, and that take a change back. */
#include "cmd/event/verbs.h"
#include "cmd/filter/event_request/request.h"
#include "cmd/service/organizer/new_event.h"
#include "cmd/service/organizer/undo.h"

bool verb_new(const struct verb_call *call)
{
    struct parsed_request parsed = {0};
    const struct new_event_request request = {call->words[0], call->own->by, &parsed.request.setup,
                                              &parsed.request.swiss};
    bool done = request_parse(&parsed, &call->own->setup, &call->run->options)
                    ? new_event_make(call->files, &request)
                    : sink_out_of_memory(&call->run->sink);

    request_free(&parsed);
    return done;
}

bool verb_undo(const struct verb_call *call)
{
    return event_files_open(call->files, STORE_WRITE) && undo_last_change(call->files);
}
