/* The verbs that set an event up. */
#include "cmd/event/verbs.h"
#include "cmd/filter/event_request/request.h"
#include "cmd/service/organizer/new_event.h"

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
