#include "cmd/service/event/pair_output.h"

#include <stdlib.h>

#include "cmd/service/event/event_files.h"
#include "cmd/service/event/pair_steps.h"
#include "cmd/service/event/rounds.h"
#include "formats/record/export/event_records.h"
#include "formats/render/pairing/explanation_text.h"
#include "formats/render/pairing/report.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/pairing/team_view.h"

MESSAGE(
    MSG_PAIR_NO_TEAMS,
    "--teams is for an event of teams; make one from a list with a column 'team', and --boards N");
MESSAGE(MSG_PAIR_NOT_SAVED, "nothing is saved; --save or -o {file} keeps the event");
MESSAGE(MSG_PAIR_LIST_NOT_SAVED, "nothing is saved; -o EVENT.trf keeps the event");

/* Empty when `last` is below `first`. */
struct round_range {
    int first, last;
};

static struct round_range shown_rounds(const struct event *event, int round)
{
    int present = rounds_present(event);

    if (round == PAIR_SHOW_ALL_ROUNDS)
        return (struct round_range){1,
                                    MAX(event_paired_rounds(event), event_play_off_round(event))};
    return round ? (struct round_range){round, round}
                 : (struct round_range){MAX(present, 1), present};
}

static bool write_explanations(struct event_edit *edit, const struct pair_request *request,
                               struct round_range rounds, struct event_output *output)
{
    int number = event_edit_find_competitor(edit, slice_of(request->explain));
    struct team_view view;
    const struct event *event = team_view_competitors(&view, edit->event);

    /* A play-off has no pairing to explain. */
    rounds.last = MIN(rounds.last, event_paired_rounds(edit->event));
    rounds.first = MIN(rounds.first, MAX(rounds.last, 1));
    output->bytes.failed |= !event;
    for (int round = rounds.first; event && number && round <= rounds.last; round++) {
        if (output->bytes.len)
            buffer_add_char(&output->bytes, '\n');
        explanation_text_write(event, round, event_player(event, number), edit->job->catalogue,
                               output->colour, &output->bytes);
    }
    team_view_free(&view);
    return number != 0;
}

static bool write_report(struct event_edit *edit, struct event_output *output)
{
    struct file_sink in_file = {&edit->job->sink, edit->name};
    struct sink sink = file_sink_open(&in_file);

    return trf_write(edit->event, &output->bytes, &sink);
}

static struct pairing_report report_of(const struct event_edit *edit,
                                       const struct pair_request *request,
                                       const struct event_output *output)
{
    struct round_range rounds = shown_rounds(edit->event, request->shown_round);

    return (struct pairing_report){
        .event = edit->event,
        .first_round = rounds.first,
        .last_round = rounds.last,
        .format = output->format,
        .catalogue = edit->job->catalogue,
        .order = request->order,
        .lists_matches = request->lists_matches,
        .fields = output->fields,
        .colour = output->colour,
        .names_section = edit->files && edit->files->is_folder,
    };
}

static bool can_list(struct event_edit *edit, const struct pairing_report *report)
{
    if (report->lists_matches && !event_is_for_teams(edit->event))
        return event_job_usage_error(edit->job, MSG_PAIR_NO_TEAMS);
    return report->first_round <= report->last_round ||
           FORMAT_BIT(report->format) & TABLE_FORMATS ||
           event_job_usage_error(edit->job, MSG_PAIR_NO_ROUND, edit->name);
}

static bool write_rounds(struct event_edit *first, const struct pairing_report *reports,
                         size_t count, struct buffer *out)
{
    struct finding why;

    /* An unknown field is no fault of the event's file. */
    if (reports->format != FORMAT_RECORDS)
        return pairing_report_write_sections(reports, count, out, &why) ||
               sink_fail(&first->job->sink, why.code == FINDING_USAGE ? NULL : first->name, &why);
    for (const struct pairing_report *report = reports; report < reports + count; report++)
        for (int round = report->first_round; round <= report->last_round; round++)
            event_records_write(report->event, round, out);
    return true;
}

bool pair_output_write_sections(struct event_edit *const *edits, size_t count,
                                const struct pair_request *request, struct event_output *output)
{
    struct pairing_report *reports = calloc(count + 1, sizeof(*reports));
    bool ok = true;

    if (!reports)
        return sink_out_of_memory(&edits[0]->job->sink);
    for (size_t i = 0; ok && i < count; i++) {
        reports[i] = report_of(edits[i], request, output);
        ok = can_list(edits[i], &reports[i]);
    }
    ok = ok && write_rounds(edits[0], reports, count, &output->bytes);
    free(reports);
    return ok;
}

bool pair_output_write(struct event_edit *edit, const struct pair_request *request,
                       struct event_output *output)
{
    if (request->lists_matches && !event_is_for_teams(edit->event))
        return event_job_usage_error(edit->job, MSG_PAIR_NO_TEAMS);
    if (request->explain)
        return write_explanations(edit, request, shown_rounds(edit->event, request->shown_round),
                                  output);
    if (output->format == FORMAT_TRF)
        return write_report(edit, output);
    return pair_output_write_sections(&edit, 1, request, output);
}

void pair_output_note_unsaved(struct event_job *job, const struct pair_request *request,
                              const char *path)
{
    if (!request->notes_unsaved ||
        (pair_request_only_shows(request) && !event_pair_has_changes(request)))
        return;
    if (path)
        event_job_report(job, SEVERITY_NOTE, FINDING_EVENT_NOTE, NULL, MSG_PAIR_NOT_SAVED, path);
    else
        event_job_report(job, SEVERITY_NOTE, FINDING_EVENT_NOTE, NULL, MSG_PAIR_LIST_NOT_SAVED);
}
