#include "cmd/service/event/event_convert.h"

#include "cmd/service/event/event_rank.h"
#include "formats/record/export/event_records.h"
#include "formats/trf/trf.h"

bool events_to_records(struct run *run, struct source *source)
{
    struct buffer records = {0};
    struct event *event;

    if (source_is_workbook(source) || !trf_sniff(source_peek(source)))
        return true;
    event = event_inputs_report_file(run, source);
    if (!event)
        return false;
    for (int round = 1, last = event_paired_rounds(event); round <= last; round++)
        event_records_write(event, round, &records);
    event_free(event);
    if (records.failed)
        sink_out_of_memory(&run->sink);
    else if (records.len == 0)
        legacy_run_say(run, SEVERITY_NOTE, FINDING_EVENT_NOTE, source_name(source),
                       "no round is paired yet, so the event has no games");
    else
        source_substitute(source, &records);
    buffer_free(&records);
    return !run_failed(run) && source_peek(source).len;
}

/* An event by itself keeps its own ranking. */
static void write_event(struct run *run, const struct event_inputs *in,
                        const struct event_store *guard)
{
    struct file_sink no_file = {&run->sink, NULL};
    struct sink sink = file_sink_open(&no_file);
    struct buffer out = {0};
    const struct event *event = in->event_count ? in->events[0] : in->list;

    if (in->event_count + (in->list != NULL) != 1)
        legacy_run_usage_error(
            run, "a report file holds one event: name one, or a list of players, or games");
    else if (trf_write(event, &out, &sink) && event_store_allow(guard, run, event))
        run_flush(run, &out);
    buffer_free(&out);
}

void events_rewrite(struct run *run, struct event_store *guard)
{
    struct standings_arguments request = {0};
    struct event_inputs in = {
        .run = run, .options = &request.inputs, .takes_events = true, .reported.keep_all = true};

    if (request_settle(&request, run) && event_store_begin(guard, run) &&
        event_inputs_read(&in, NULL, 0)) {
        if (in.reported.game_count)
            request_answer(&request, &in, guard);
        else
            write_event(run, &in, guard);
    }
    event_inputs_free(&in);
    request_free(&request);
}
