#include "cmd/convert/events.h"

#include "cmd/common/intake.h"
#include "formats/export/event_records.h"
#include "formats/trf/trf.h"

bool events_to_records(struct run *run, struct source *source)
{
    struct buffer records = {0};
    struct event *event;

    if (source_is_workbook(source) || !trf_sniff(source_peek(source)))
        return true;
    event = intake_report_file(run, source);
    if (!event)
        return false;
    for (int round = 1, last = event_paired_rounds(event); round <= last; round++)
        event_records_write(event, round, &records);
    event_free(event);
    if (records.failed)
        run_out_of_memory(run);
    else if (records.len == 0)
        run_say(run, SEVERITY_NOTE, FINDING_EVENT_NOTE, source_name(source),
                "no round is paired yet, so the event has no games");
    else
        source_substitute(source, &records);
    buffer_free(&records);
    return !run_failed(run) && source_peek(source).len;
}

static void write_event(struct run *run, const struct intake *in)
{
    struct file_sink no_file = {run, NULL};
    struct sink sink = run_sink(&no_file);
    struct buffer out = {0};

    if (in->ledger.game_count || in->ledger.tally_count)
        run_usage_error(run, "games make a report file through 'arbiter standings --to trf'");
    else if (in->event_count + (in->list != NULL) != 1)
        run_usage_error(run, "a report file holds one event: name one, or one list of players");
    else if (trf_write(in->list ? in->list : in->events[0], &out, &sink))
        run_flush(run, &out);
    buffer_free(&out);
}

void events_rewrite(struct run *run)
{
    static const struct intake_options no_aliases;
    struct intake in = {.run = run, .options = &no_aliases, .takes_events = true};

    if (intake_read(&in, NULL, 0))
        write_event(run, &in);
    intake_free(&in);
}
