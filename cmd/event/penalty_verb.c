/* The verb `penalty`. */
#include "cmd/event/verbs.h"
#include "cmd/service/organizer/penalty.h"
#include "lib/base/points.h"

bool verb_penalty(const struct verb_call *call)
{
    struct penalty_request request = {slice_of(call->words[0])};
    struct slice amount = slice_of(call->words[1]);
    bool gives = slice_skip(&amount, "+");
    struct buffer reason = {0};
    size_t next = 2;
    int64_t round;

    if (!gives && !slice_skip(&amount, "-"))
        slice_skip(&amount, "−");
    if (!points_parse(amount, &request.points) || request.points < 0)
        return verb_refuse_words(call);
    request.points *= gives ? 1 : -1;
    if (next < call->count && slice_to_int(slice_of(call->words[next]), 1, INT16_MAX, &round)) {
        request.round = (int)round;
        next++;
    }
    for (; next < call->count; next++)
        buffer_printf(&reason, "%s%s", reason.len ? " " : "", call->words[next]);
    request.reason = buffer_slice(&reason);

    bool done =
        reason.failed ? sink_out_of_memory(&call->run->sink) : penalty_give(call->files, &request);
    buffer_free(&reason);
    return done;
}
