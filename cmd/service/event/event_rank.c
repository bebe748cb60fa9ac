#include "cmd/service/event/event_rank.h"

#include "cmd/service/event/rank_sections.h"
#include "formats/render/standings/report.h"
#include "formats/trf/trf.h"
#include "lib/standings/section_to_event.h"

static bool add_report_file(struct event_inputs *in, const struct standings *standings,
                            const struct event_store *guard, struct buffer *out)
{
    const struct standings_table *table = standings->tables;
    struct sink origins = in->run->sink;
    struct file_sink no_file = {&in->run->sink, NULL};
    struct sink sink = file_sink_open(&no_file);

    if (standings->count != 1)
        return legacy_run_usage_error(
            in->run,
            "a report file holds one event, and there are %zu tables; select "
            "the games of one",
            standings->count);
    if (in->event_count)
        return (event_record_ranking(in->events[0], table->ranking) ||
                sink_out_of_memory(&in->run->sink)) &&
               trf_write(in->events[0], out, &sink) &&
               event_store_allow(guard, in->run, in->events[0]);

    struct event *event = section_to_event(table->section, table->ranking, &origins);
    bool added = event && trf_write(event, out, &sink) && event_store_allow(guard, in->run, event);
    event_free(event);
    return added;
}

static bool add_report(const struct event_inputs *in, const struct standings_arguments *request,
                       const struct standings *standings, struct buffer *out)
{
    const struct options *options = &in->run->options;
    const struct standings_report report = {
        .standings = standings,
        .reported = &in->reported,
        .format = options->format,
        .catalogue = in->run->catalogue,
        .fields = options->fields,
        .last_round = (int)request->round,
        .colour = options->colour,
        .crosstable = request->crosstable,
        .ratings = request->ratings,
        .norms = request->norms,
    };
    struct finding why;
    bool added = request->explain
                     ? standings_explain(&report, slice_of(request->explain), out, &why)
                     : standings_write(&report, out, &why);

    if (!added)
        legacy_run_say(in->run, SEVERITY_FATAL, why.code, NULL, "%s", LEGACY_TEXT(&why));
    return added;
}

static void rank_and_write(struct event_inputs *in, const struct standings_arguments *request,
                           const struct event_store *guard, struct section_list *sections)
{
    struct file_sink no_file = {&in->run->sink, NULL};
    struct sink sink = file_sink_open(&no_file);
    struct standings standings = {0};
    struct buffer out = {0};
    bool done = true;

    for (size_t i = 0; i < sections->count && done; i++)
        done = standings_add(&standings, &sections->items[i], &request->standings, &sink);
    if (done && in->run->options.format == FORMAT_TRF)
        done = add_report_file(in, &standings, guard, &out);
    else if (done)
        done = add_report(in, request, &standings, &out) && event_store_allow(guard, in->run, NULL);
    if (done)
        run_flush(in->run, &out);
    buffer_free(&out);
    standings_free(&standings);
}

void request_answer(const struct standings_arguments *request, struct event_inputs *inputs,
                    const struct event_store *guard)
{
    struct section_list sections = {0};

    if (gather_contests(inputs, request, &sections))
        rank_and_write(inputs, request, guard, &sections);
    section_list_free(&sections);
}
