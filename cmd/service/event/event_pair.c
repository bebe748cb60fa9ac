/* The event or its rounds, in each of the tool's formats. */
#include "cmd/service/event/event_edit.h"
#include "formats/record/export/event_records.h"
#include "formats/render/pairing/explanation_text.h"
#include "formats/render/pairing/report.h"
#include "formats/trf/trf.h"

static bool render_lists(struct event_edit *edit, int first_round, int last_round,
                         struct buffer *out)
{
    const struct options *options = &edit->run->options;
    const struct pairing_report report = {
        .event = edit->event,
        .first_round = first_round,
        .last_round = last_round,
        .format = options->format,
        .catalogue = edit->run->catalogue,
        .order = slice_is(slice_of(edit->request->order), "name") ? LIST_BY_NAME : LIST_BY_BOARD,
        .fields = options->fields,
        .colour = options->colour,
    };
    struct finding why;

    /* An unknown field is no fault of the event's file. */
    return pairing_report_write(&report, out, &why) ||
           sink_fail(&edit->run->sink, why.code == FINDING_USAGE ? NULL : edit->path, &why);
}

static bool render_accounts(struct event_edit *edit, int first_round, int last_round,
                            struct buffer *out)
{
    int number = event_edit_find_player(edit, slice_of(edit->request->explain));

    for (int round = first_round; number && round <= last_round; round++) {
        if (out->len)
            buffer_add_char(out, '\n');
        explanation_text_write(edit->event, round, event_player(edit->event, number),
                               edit->run->catalogue, edit->run->options.colour, out);
    }
    return number != 0;
}

/* The event's only copy must never give way to a file that cannot be read. */
static bool render_event(struct event_edit *edit, struct buffer *out)
{
    struct file_sink file = {&edit->run->sink, edit->path};
    struct sink sink = file_sink_open(&file);

    if (!trf_write(edit->event, out, &sink))
        return false;

    struct event *again = trf_read(buffer_slice(out), NULL);
    bool is_readable = again != NULL;
    event_free(again);
    if (!is_readable)
        legacy_run_say(edit->run, SEVERITY_FATAL, FINDING_LIMIT, edit->path,
                       "a number of this event is too large for the columns of a report file");
    return is_readable;
}

static bool render(struct event_edit *edit, int first_round, int last_round, struct buffer *out)
{
    enum format format = edit->run->options.format;

    if (edit->request->explain)
        return render_accounts(edit, first_round, last_round, out);
    if (format == FORMAT_TRF)
        return render_event(edit, out);
    if (last_round < first_round && !(FORMAT_BIT(format) & TABLE_FORMATS))
        return legacy_run_usage_error(edit->run, "no round of %s is paired", edit->path);
    if (format != FORMAT_RECORDS)
        return render_lists(edit, first_round, last_round, out);
    for (int round = first_round; round <= last_round; round++)
        event_records_write(edit->event, round, out);
    return true;
}

bool event_edit_render(struct event_edit *edit, int first_round, int last_round, struct buffer *out)
{
    return render(edit, first_round, last_round, out) &&
           (!(out->failed || edit->event->failed) || sink_out_of_memory(&edit->run->sink));
}
